#pragma once

#include "ui/commands/commands.h"
#include "ui/theme/desktop.h"

namespace lowbit {

/// Runs the commands that choose a theme. It applies and stores the person's choice. If the choice
/// is Appearance::System, the theme changes whenever the desktop's theme changes.
class ThemeSwitch : public QObject {
    Q_OBJECT

public:
    ThemeSwitch(QWidget& window, Commands& commands);

    /// Returns the theme that is stored in the settings.
    static Appearance chosen();

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void apply();
    void followSystem();

    Desktop desktop_{this};
    Appearance chosen_ = chosen();
};

} // namespace lowbit
