#pragma once

#include "ui/commands/command_id.h"
#include "ui/commands/mode_rule.h"
#include "ui/parts/actions.h"

#include <QCoreApplication>

#include <vector>

namespace lowbit {

/// One row of the command table: a command, or something that groups commands.
struct CommandRow {
    enum class Kind : std::uint8_t {
        /// One menu item, with `keys` as its shortcuts.
        Command,
        /// A command whose shortcut is handled by the board widget, and not by the menu. The menu
        /// item only displays the shortcut.
        BoardKey,
        /// A command that has a shortcut but no menu item.
        KeyOnly,
        /// A place for menu items that are added at run time, such as one item for each strategy.
        List,
        /// A menu or a submenu, whose items are in `rows`.
        Menu,
        /// A group of commands that the menu bar leaves out, because a panel or a dialog offers
        /// them. Their shortcuts work, and the dialog "Find a Command" lists them.
        Unlisted,
        Separator,
    };

    Kind kind = Kind::Command;
    CommandId id = CommandId::None;
    QString text{};
    Keys keys{};
    ModeRule rule{};
    std::vector<CommandRow> rows{};
};

/// Lists every command of the main window, with its text, its shortcuts, its place in the menus and
/// the modes in which it works. The menu bar, the dialog "Find a Command" and the manual's list of
/// shortcuts are all made from this table.
class CommandTable {
    Q_DECLARE_TR_FUNCTIONS(CommandTable)

public:
    /// Returns the menus of the menu bar from left to right, in the language of the window.
    static std::vector<CommandRow> menus();

private:
    static CommandRow fileMenu();
    static CommandRow editMenu();
    static CommandRow puzzleMenu();
    static CommandRow playMenu();
    static CommandRow watchMenu();
    static CommandRow helpMenu();
};

} // namespace lowbit
