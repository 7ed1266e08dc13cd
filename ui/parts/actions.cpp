#include "ui/parts/actions.h"

#include <QActionGroup>
#include <QRegularExpression>

namespace lowbit {

Keys::Keys(std::initializer_list<Keys> alternatives) {
    for (const Keys& keys : alternatives) {
        ownSequences_ << keys.ownSequences_;
        for (const QKeySequence& sequence : keys.sequences_)
            if (!sequences_.contains(sequence))
                sequences_ << sequence;
    }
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
    // Qt makes the texts of the button and the tooltip from the menu's text. It would keep the
    // "(N)" of a Chinese mnemonic. Newer versions of Qt would also drop the "…", which tells the
    // user that a dialog follows.
    if (text.contains(u"(&") || text.contains(u'…')) {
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

Keys redoKeys() {
    return {Qt::CTRL | Qt::SHIFT | Qt::Key_Z, Qt::CTRL | Qt::Key_Y, QKeySequence::Redo};
}

void giveUndoKeys(QAction& undo, QAction& redo) {
    undo.setShortcuts(QKeySequence::Undo);
    redo.setShortcuts(redoKeys().sequences());
}

QAction* makeSeparator(QObject* owner) {
    auto* separator = new QAction(owner);
    separator->setSeparator(true);
    return separator;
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
