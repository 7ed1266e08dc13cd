#pragma once

#include <QAction>

#include <functional>

namespace lowbit {

/// The key sequences of one action, of which its menu shows the first.
class Keys {
public:
    Keys() = default;
    Keys(Qt::Key key) : sequences_{QKeySequence(key)} {}
    Keys(QKeyCombination keys) : sequences_{QKeySequence(keys)} {}
    /// Every sequence that the platform has for it, such as Ctrl+V and Shift+Insert.
    Keys(QKeySequence::StandardKey key) : sequences_(QKeySequence::keyBindings(key)) {}
    /// Qt ignores a sequence that an action has twice, so each counts once.
    Keys(std::initializer_list<Keys> alternatives);

    const QList<QKeySequence>& sequences() const { return sequences_; }

private:
    QList<QKeySequence> sequences_;
};

/// An action whose tooltip names its shortcut.
QAction* makeAction(QObject* owner, const QString& text, const Keys& keys,
                    std::function<void()> trigger);
/// Gives the action shorter words for its button than it has in its menu.
QAction* labelled(QAction* action, const QString& buttonText);
/// A checkable action. `toggle` gets its new state.
QAction* makeToggle(QObject* owner, const QString& text, const Keys& keys,
                    const std::function<void(bool)>& toggle);
void giveUndoKeys(QAction& undo, QAction& redo);
QAction* makeSeparator(QObject* owner);
/// The action that opens a menu of these.
QAction* makeSubmenu(QWidget* owner, const QString& title, const QList<QAction*>& actions);
/// Checkable actions of which one is checked. `choose` gets its position.
QList<QAction*> makeChoices(QObject* owner, const QStringList& texts, int checked,
                            const std::function<void(int)>& choose);

/// A file's name or other text of the person's, so that a menu shows it as it is.
QString asMenuText(QString text);
/// Chinese spells a mnemonic "(&N)", which Qt would leave on a button as "(N)".
QString withoutMnemonic(QString text);

} // namespace lowbit
