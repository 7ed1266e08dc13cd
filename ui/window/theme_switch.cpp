#include "ui/window/theme_switch.h"

#include "ui/parts/actions.h"

#include <QEvent>
#include <QSettings>
#include <QTimer>

namespace lowbit {
namespace {

constexpr auto themeKey = "view/theme";

} // namespace

ThemeSwitch::ThemeSwitch(QWidget& window) : QObject(&window) {
    actions_ = makeChoices(this, {tr("Follow the &System"), tr("&Light"), tr("&Dark")},
                           static_cast<int>(chosen()), [](int choice) {
                               QSettings().setValue(themeKey, choice);
                               applyAppearance(chosen());
                           });
    window.installEventFilter(this);
}

Appearance ThemeSwitch::chosen() {
    return static_cast<Appearance>(std::clamp(QSettings().value(themeKey).toInt(), 0, 2));
}

bool ThemeSwitch::eventFilter(QObject* /*watched*/, QEvent* event) {
    if (event->type() == QEvent::ThemeChange && chosen() == Appearance::System)
        QTimer::singleShot(0, this, [] { applyAppearance(Appearance::System); });
    return false;
}

} // namespace lowbit
