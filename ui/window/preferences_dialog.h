#pragma once

#include "ui/commands/commands.h"

namespace lowbit {

/// Shows the settings that people choose once: the theme, the language and two options. Each change
/// is stored at once, so the dialog has only a Close button.
class PreferencesDialog : public QDialog {
    Q_OBJECT

public:
    PreferencesDialog(const Commands& commands, QWidget* window);

private:
    QWidget* makeThemes(const Commands& commands);
    QWidget* makeLanguages();
    QWidget* makeOption(QAction* action, const QString& text);
};

} // namespace lowbit
