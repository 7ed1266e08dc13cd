#pragma once

#include "ui/commands/command_table.h"
#include "ui/parts/dialogs.h"

#include <map>

class QMenu;
class QMenuBar;

namespace lowbit {

/// The registry of one window's commands. It makes a QAction for each command in CommandTable.
///
///     CommandTable         says that Save is "&Save", Ctrl+S, in the File menu, in any mode
///     on(CommandId::Save)  is called by the part that knows how to save
///     action(...)          is called by any widget that wants a Save button
///
/// All the actions exist from the start, so the parts can be made in any order.
class Commands : public QObject {
    Q_OBJECT

public:
    Commands(QWidget& window, QObject* parent);

    /// Returns the action of a command, or the action that opens a menu.
    QAction* action(CommandId id) const;
    QList<QAction*> actions(std::initializer_list<CommandId> ids) const;
    /// Returns the actions that add() or addChoices() has put in the list `id`. A list is a place
    /// in a menu for items that are made at run time (see CommandRow::Kind::List).
    QList<QAction*> list(CommandId id) const { return entries_.at(id).actions; }

    /// Registers `run` as the function that carries out the command. Returns the command's action.
    QAction* on(CommandId id, Continuation run);
    /// Like on(), but for a command with a check mark. `run` receives the new state of the mark.
    QAction* onToggle(CommandId id, const std::function<void(bool)>& run);
    /// While `mode` is active, the command calls `run` instead, and does not leave that mode.
    void redirect(CommandId id, ModeId mode, Continuation run) {
        entries_.at(id).redirections[mode] = std::move(run);
    }
    /// Adds a menu item to the list `id`. The item works in the modes that CommandTable gives for
    /// that list.
    QAction* add(CommandId id, const QString& text, Continuation run);
    /// Adds an existing action to the list `id`, and gives the action the list's shortcuts.
    void add(CommandId id, QAction* action);
    /// Adds menu items of which exactly one is checked. `choose` receives the position of the item
    /// that the user picks. `current` returns the position of the item to check. `current` is
    /// called at once, after each choice, and by refreshChoices().
    QList<QAction*> addChoices(CommandId id, const QStringList& texts,
                               const std::function<int()>& current,
                               const std::function<void(int)>& choose);
    void refreshChoices(CommandId id);

    /// Use this in place of QAction::setEnabled. A command that works in only one mode stays
    /// disabled in the other modes, even if `enabled` is true.
    void setEnabled(CommandId id, bool enabled);
    /// Tells the registry which mode is active.
    void setMode(ModeId mode);
    ModeId mode() const { return mode_; }
    /// Returns whether the mode was switched for the command that is running now. If so, a command
    /// that opens or closes a panel should always open it, because the user could not see from the
    /// other mode whether the panel was open.
    bool hasSwitchedMode() const { return hasSwitchedMode_; }

    /// Makes the menus. Call it once, after every part has registered its commands.
    void fillMenuBar(QMenuBar& bar);

    /// One command, as the dialog "Find a Command" lists it.
    struct Listed {
        QString group; ///< The title of the menu that holds the command.
        QAction* action = nullptr;
        CommandId id = CommandId::None;
        /// Whether run() would do something. This can be true for a disabled action, if the action
        /// is only disabled because another mode is active.
        bool canRun = false;
    };
    /// Returns every visible command, in the order of the table.
    std::vector<Listed> all() const;
    /// Runs the command. A command that works in only one mode switches to that mode first.
    void run(const Listed& command);

signals:
    void modeChanged(lowbit::ModeId mode);
    /// Emitted when a command needs a mode before it can run. The receiver switches to that mode
    /// and then calls `run`. The receiver may ask the user first, and does not call `run` if the
    /// user refuses.
    void modeNeeded(lowbit::ModeRule rule, const lowbit::Continuation& run);

private:
    struct Entry {
        const CommandRow* row = nullptr;
        QList<QAction*> actions{};
        Continuation run{};
        std::map<ModeId, Continuation> redirections{};
        std::function<int()> currentChoice{};
        bool enabled = true;
    };

    void makeActions(const std::vector<CommandRow>& rows);
    QMenu* makeMenu(const CommandRow& row) const;
    QAction* fillMenu(const CommandRow& menuRow);
    void collect(const CommandRow& menuRow, std::vector<Listed>& found) const;
    void runInMode(const Entry& entry, const Continuation& run);
    void updateEnabled(const Entry& entry) const;

    QWidget* window_;
    std::vector<CommandRow> table_ = CommandTable::menus();
    std::map<CommandId, Entry> entries_;
    ModeId mode_ = ModeId::Edit;
    bool hasSwitchedMode_ = false;
};

} // namespace lowbit
