#pragma once

#include "ui/commands/commands.h"

class QLabel;
class QTreeWidget;

namespace lowbit {

/// The dialog "Find a Command". The person types a few letters, and Enter runs the command.
class CommandPalette : public QDialog {
    Q_OBJECT

public:
    /// Opens a palette over the window. The chosen command runs after the palette has closed.
    static void showFor(Commands& commands, QWidget* window);

private:
    CommandPalette(const Commands& commands, QWidget* window);

    void filter(const QString& query);
    /// Returns the selected command, or null if no command that can run is selected.
    const Commands::Listed* chosen() const;

    std::vector<Commands::Listed> all_;
    std::vector<Commands::Listed> matches_;
    QTreeWidget* list_;
    QLabel* summary_;
};

} // namespace lowbit
