#include "ui/window/theme_switch.h"

#include "ui/jobs/settings.h"

#include <QEvent>
#include <QSettings>
#include <QTimer>
#include <QWidget>

namespace lowbit {
namespace {

constexpr auto themeKey = "view/theme";

} // namespace

ThemeSwitch::ThemeSwitch(QWidget& window, Commands& commands) : QObject(&window) {
    commands.addChoices(
        CommandId::Themes, {tr("Follow the System"), tr("Light"), tr("Dark")},
        [this] { return static_cast<int>(chosen_); },
        [this](int choice) {
            chosen_ = static_cast<Appearance>(choice);
            storeSetting(themeKey, choice);
            apply();
        });
    connect(&desktop_, &Desktop::changed, this, &ThemeSwitch::followSystem);
    window.installEventFilter(this);
}

Appearance ThemeSwitch::chosen() {
    return static_cast<Appearance>(std::clamp(QSettings().value(themeKey).toInt(), 0, 2));
}

void ThemeSwitch::apply() {
    applyAppearance(chosen_ == Appearance::System ? desktop_.appearance() : chosen_);
    applyStyleSheet(*static_cast<QWidget*>(parent()));
}

void ThemeSwitch::followSystem() {
    if (chosen_ == Appearance::System)
        apply();
}

bool ThemeSwitch::eventFilter(QObject* /*watched*/, QEvent* event) {
    if (event->type() == QEvent::ThemeChange)
        QTimer::singleShot(0, this, &ThemeSwitch::followSystem);
    return false;
}

} // namespace lowbit
