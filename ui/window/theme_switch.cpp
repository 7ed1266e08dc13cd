#include "ui/window/theme_switch.h"

#include "ui/theme/parts.h"
#include "ui/theme/theme.h"

#include <QEvent>
#include <QSettings>
#include <QStyle>
#include <QStyleFactory>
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

    // Qt 6.4 sends no event when GNOME's theme changes, so we look now and then.
    const std::shared_ptr<QStyle> probe(QStyleFactory::create("Fusion"));
    const auto systemTheme = [probe] { return &Theme::of(probe->standardPalette()); };
    auto* watch = new QTimer(this);
    connect(watch, &QTimer::timeout, this, [systemTheme, last = systemTheme()]() mutable {
        if (std::exchange(last, systemTheme()) != systemTheme() && chosen() == Appearance::System)
            applyAppearance(Appearance::System);
    });
    watch->start(1000);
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
