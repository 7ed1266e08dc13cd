#include "ui/commands/commands.h"

#include <QActionGroup>
#include <QMenuBar>
#include <QScopedValueRollback>

namespace lowbit {

Commands::Commands(QWidget& window, QObject* parent) : QObject(parent), window_(&window) {
    makeActions(table_);
}

void Commands::makeActions(const std::vector<CommandRow>& rows) {
    for (const CommandRow& row : rows) {
        makeActions(row.rows);
        if (row.id == CommandId::None)
            continue;
        Q_ASSERT_X(!entries_.contains(row.id), "two rows have one id", qPrintable(row.text));
        Entry& entry = entries_[row.id] = {&row};
        if (row.kind == CommandRow::Kind::Menu || row.kind == CommandRow::Kind::Unlisted)
            entry.actions << makeMenu(row)->menuAction();
        else if (row.kind != CommandRow::Kind::List)
            entry.actions << makeAction(this, row.text, row.keys,
                                        [this, &entry] { runInMode(entry, entry.run); });
        if (row.kind == CommandRow::Kind::BoardKey)
            action(row.id)->setShortcutContext(Qt::WidgetShortcut);
        updateEnabled(entry);
    }
}

QMenu* Commands::makeMenu(const CommandRow& row) const {
    auto* menu = new QMenu(row.text, window_);
    menu->menuAction()->setIconText(withoutMnemonic(row.text));
    return menu;
}

QAction* Commands::action(CommandId id) const {
    Q_ASSERT(list(id).size() == 1);
    return entries_.at(id).actions.first();
}

QList<QAction*> Commands::actions(std::initializer_list<CommandId> ids) const {
    QList<QAction*> all;
    for (const CommandId id : ids)
        all << list(id);
    return all;
}

QAction* Commands::on(CommandId id, Continuation run) {
    Q_ASSERT_X(!entries_.at(id).run, "registered twice", qPrintable(action(id)->text()));
    entries_.at(id).run = std::move(run);
    return action(id);
}

QAction* Commands::onToggle(CommandId id, const std::function<void(bool)>& run) {
    QAction* toggle = action(id);
    toggle->setCheckable(true);
    return on(id, [toggle, run] { run(toggle->isChecked()); });
}

QAction* Commands::add(CommandId id, const QString& text, Continuation run) {
    QAction* action = makeAction(
        this, text, {}, [this, id, run = std::move(run)] { runInMode(entries_.at(id), run); });
    add(id, action);
    updateEnabled(entries_.at(id));
    return action;
}

void Commands::add(CommandId id, QAction* action) {
    Entry& entry = entries_.at(id);
    Q_ASSERT(entry.row->kind == CommandRow::Kind::List);
    action->setShortcuts(entry.row->keys.sequences());
    entry.actions << action;
}

QList<QAction*> Commands::addChoices(CommandId id, const QStringList& texts,
                                     const std::function<int()>& current,
                                     const std::function<void(int)>& choose) {
    auto* group = new QActionGroup(this);
    for (int position = 0; position < texts.size(); ++position)
        group
            ->addAction(add(id, texts[position],
                            [=, this] {
                                choose(position);
                                refreshChoices(id);
                            }))
            ->setCheckable(true);
    entries_.at(id).currentChoice = current;
    // Qt puts the check mark on a menu item as soon as the item is clicked, even if `choose` is
    // then not called. So ask `current` again which item should have the mark.
    connect(group, &QActionGroup::triggered, this, [this, id] { refreshChoices(id); });
    refreshChoices(id);
    return list(id);
}

void Commands::refreshChoices(CommandId id) {
    const Entry& entry = entries_.at(id);
    entry.actions.at(entry.currentChoice())->setChecked(true);
}

void Commands::runInMode(const Entry& entry, const Continuation& run) {
    const ModeRule rule = entry.row->rule;
    // Before the mode changes, the user may be asked a question. The command can become disabled
    // while that question is open, so test `enabled` just before the command runs.
    const auto runIfEnabled = [this, &entry, run, modeBefore = mode_] {
        const QScopedValueRollback flag(hasSwitchedMode_, mode_ != modeBefore);
        if (entry.enabled && run)
            run();
    };
    if (const auto other = entry.redirections.find(mode_); other != entry.redirections.end())
        other->second();
    else if (rule.kind == ModeRule::Kind::AnyMode || rule.kind == ModeRule::Kind::OnlyIn)
        run();
    else
        emit modeNeeded(rule, runIfEnabled);
}

void Commands::setEnabled(CommandId id, bool enabled) {
    entries_.at(id).enabled = enabled;
    updateEnabled(entries_.at(id));
}

void Commands::setMode(ModeId mode) {
    mode_ = mode;
    for (const auto& [id, entry] : entries_)
        if (entry.row->rule.kind == ModeRule::Kind::OnlyIn)
            updateEnabled(entry);
    emit modeChanged(mode);
}

void Commands::updateEnabled(const Entry& entry) const {
    const ModeRule rule = entry.row->rule;
    const bool modeAllows = rule.kind != ModeRule::Kind::OnlyIn || rule.mode == mode_;
    for (QAction* action : entry.actions)
        action->setEnabled(entry.enabled && modeAllows);
}

std::vector<Commands::Listed> Commands::all() const {
    std::vector<Listed> found;
    for (const CommandRow& row : table_)
        collect(row, found);
    return found;
}

void Commands::collect(const CommandRow& menuRow, std::vector<Listed>& found) const {
    for (const CommandRow& row : menuRow.rows) {
        collect(row, found);
        if (row.id == CommandId::None || !row.rows.empty() || row.kind == CommandRow::Kind::KeyOnly)
            continue;
        const Entry& entry = entries_.at(row.id);
        const auto add = [&](const QString& group, QAction* action) {
            const bool isOnlyIn = row.rule.kind == ModeRule::Kind::OnlyIn;
            if (action->isVisible() && !action->isSeparator())
                found.push_back({withoutMnemonic(group), action, row.id,
                                 isOnlyIn ? entry.enabled : action->isEnabled()});
        };
        for (QAction* action : entry.actions) {
            QMenu* submenu = action->menu();
            if (submenu == nullptr) {
                add(menuRow.text, action);
                continue;
            }
            emit submenu->aboutToShow(); // A menu such as Open Recent fills itself on this signal.
            for (QAction* item : submenu->actions())
                add(submenu->title(), item);
        }
    }
}

void Commands::run(const Listed& command) {
    const ModeRule rule = entries_.at(command.id).row->rule;
    QAction* action = command.action;
    if (rule.kind == ModeRule::Kind::OnlyIn)
        emit modeNeeded(needs(rule.mode), [action] { action->trigger(); });
    else
        action->trigger();
}

void Commands::fillMenuBar(QMenuBar& bar) {
    for (const CommandRow& row : table_)
        bar.addAction(fillMenu(row));
}

/// Adds the items and submenus in `menuRow.rows` to the menu that `menuRow` describes. Returns the
/// action that opens this menu.
QAction* Commands::fillMenu(const CommandRow& menuRow) {
    QMenu* menu = menuRow.id == CommandId::None ? makeMenu(menuRow) : action(menuRow.id)->menu();
    for (const CommandRow& row : menuRow.rows) {
        switch (row.kind) {
        case CommandRow::Kind::Separator:
            menu->addSeparator();
            break;
        case CommandRow::Kind::Menu:
            menu->addAction(fillMenu(row));
            break;
        case CommandRow::Kind::Unlisted:
            // A shortcut works only if its action belongs to a visible widget.
            window_->addActions(fillMenu(row)->menu()->actions());
            break;
        case CommandRow::Kind::List:
            menu->addActions(list(row.id));
            break;
        case CommandRow::Kind::Command:
        case CommandRow::Kind::BoardKey:
        case CommandRow::Kind::KeyOnly:
            Q_ASSERT_X(entries_.at(row.id).run || row.rule.kind == ModeRule::Kind::Chooses,
                       "no part has registered this command", qPrintable(row.text));
            (row.kind == CommandRow::Kind::KeyOnly ? window_ : menu)->addAction(action(row.id));
            break;
        }
    }
    return menu->menuAction();
}

} // namespace lowbit
