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
        /// One menu entry, with its keys as shortcuts.
        Command,
        /// A command whose key the board reads itself. The menu only shows the key.
        BoardKey,
        /// A command with a key and no menu entry.
        KeyOnly,
        /// A place for entries that are made at run time, such as one entry for each strategy.
        List,
        /// A menu or a submenu, whose entries are `rows`.
        Menu,
        /// A group of commands that the menu bar leaves out, because a panel or a dialog offers
        /// them. Their keys work, and the command palette finds them.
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

/// Every command of the main window, with its text, its keys, its place in the menus and its modes.
/// The menu bar, the command palette and the manual's page of keys are all made from this table.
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
