#pragma once

#include "ui/commands/commands.h"

class QLabel;
class QTreeWidget;

namespace lowbit {

/// The dialog "Find a Command", also called the command palette. The user types a few letters of a
/// command's name, and presses Enter to run the selected command.
class CommandPalette : public QDialog {
    Q_OBJECT

public:
    /// Opens the dialog over the window. The chosen command runs after the dialog has closed.
    static void showFor(Commands& commands, QWidget* window);

    /// Closes the palette, but only if a command that can run is selected.
    void accept() override;

private:
    CommandPalette(const Commands& commands, QWidget* window);

    void filter(const QString& query);
    /// Returns the selected command. Returns null if nothing is selected, or if the selected
    /// command cannot run now.
    const Commands::Listed* chosen() const;

    std::vector<Commands::Listed> all_;
    std::vector<Commands::Listed> matches_;
    QTreeWidget* list_;
    QLabel* summary_;
};

} // namespace lowbit
