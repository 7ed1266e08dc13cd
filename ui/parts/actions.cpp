#include "ui/parts/actions.h"

#include <QActionGroup>
#include <QMenu>
#include <QRegularExpression>

namespace lowbit {

Keys::Keys(std::initializer_list<Keys> alternatives) {
    for (const Keys& keys : alternatives)
        for (const QKeySequence& sequence : keys.sequences_)
            if (!sequences_.contains(sequence))
                sequences_ << sequence;
}

QString withoutMnemonic(QString text) {
    static const QRegularExpression mnemonic(R"(\(&\w\)|&)");
    return text.remove(mnemonic);
}

QString asMenuText(QString text) {
    return text.replace(u'&', "&&").replace(u'\t', u' ');
}

QAction* makeAction(QObject* owner, const QString& text, const Keys& keys,
                    std::function<void()> trigger) {
    auto* action = new QAction(text, owner);
    if (text.contains(u"(&")) {
        action->setIconText(withoutMnemonic(text));
        action->setToolTip(action->iconText());
    }
    action->setShortcuts(keys.sequences());
    action->setIconVisibleInMenu(false);
    if (const QKeySequence shortcut = action->shortcut(); !shortcut.isEmpty())
        action->setToolTip(action->toolTip() + " (" + shortcut.toString(QKeySequence::NativeText) +
                           ')');
    QObject::connect(action, &QAction::triggered, owner, std::move(trigger));
    return action;
}

QAction* labelled(QAction* action, const QString& buttonText) {
    action->setIconText(buttonText);
    return action;
}

QAction* makeToggle(QObject* owner, const QString& text, const Keys& keys,
                    const std::function<void(bool)>& toggle) {
    QAction* action = makeAction(owner, text, keys, [] {});
    action->setCheckable(true);
    QObject::connect(action, &QAction::triggered, owner, toggle);
    return action;
}

void giveUndoKeys(QAction& undo, QAction& redo) {
    undo.setShortcuts(QKeySequence::Undo);
    redo.setShortcuts(
        Keys{Qt::CTRL | Qt::SHIFT | Qt::Key_Z, Qt::CTRL | Qt::Key_Y, QKeySequence::Redo}
            .sequences());
}

QAction* makeSeparator(QObject* owner) {
    auto* separator = new QAction(owner);
    separator->setSeparator(true);
    return separator;
}

QAction* makeSubmenu(QWidget* owner, const QString& title, const QList<QAction*>& actions) {
    auto* menu = new QMenu(title, owner);
    menu->addActions(actions);
    return menu->menuAction();
}

QList<QAction*> makeChoices(QObject* owner, const QStringList& texts, int checked,
                            const std::function<void(int)>& choose) {
    auto* group = new QActionGroup(owner);
    for (int position = 0; position < texts.size(); ++position) {
        QAction* action =
            group->addAction(makeAction(owner, texts[position], {}, [=] { choose(position); }));
        action->setCheckable(true);
        action->setChecked(position == checked);
    }
    return group->actions();
}

} // namespace lowbit
