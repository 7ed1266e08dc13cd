#pragma once

// Helpers that make QActions. The main window's commands come from ui/commands, which uses these
// helpers.

#include <QAction>

#include <functional>

namespace lowbit {

/// The keyboard shortcuts of one action. A menu shows the first shortcut.
class Keys {
public:
    Keys() = default;
    Keys(Qt::Key key) : Keys(QKeyCombination(key)) {}
    Keys(QKeyCombination keys) : sequences_{QKeySequence(keys)}, ownSequences_(sequences_) {}
    /// Every shortcut that the platform has for the action, such as Ctrl+V and Shift+Insert.
    Keys(QKeySequence::StandardKey key) : sequences_(QKeySequence::keyBindings(key)) {}
    /// Combines several shortcuts, each of which triggers the action. Duplicates are removed,
    /// because Qt ignores a shortcut that is given twice.
    Keys(std::initializer_list<Keys> alternatives);

    const QList<QKeySequence>& sequences() const { return sequences_; }
    /// Returns the shortcuts that do not come from a QKeySequence::StandardKey. These shortcuts are
    /// the same on every platform.
    const QList<QKeySequence>& ownSequences() const { return ownSequences_; }

private:
    QList<QKeySequence> sequences_;
    QList<QKeySequence> ownSequences_;
};

/// Returns the keys for Redo: Ctrl+Shift+Z and Ctrl+Y, which people expect on any desktop, and the
/// platform's own keys.
Keys redoKeys();
void giveUndoKeys(QAction& undo, QAction& redo);

/// Makes an action that calls `trigger`. Its tooltip names its shortcut.
QAction* makeAction(QObject* owner, const QString& text, const Keys& keys,
                    std::function<void()> trigger);
/// Gives the action a shorter text for its button than it has in its menu. Returns the action.
QAction* labelled(QAction* action, const QString& buttonText);
QAction* makeSeparator(QObject* owner);
/// Makes one action for each text, of which exactly one is checked at a time. `choose` receives the
/// index of the action that the user picks.
QList<QAction*> makeChoices(QObject* owner, const QStringList& texts, int checked,
                            const std::function<void(int)>& choose);

/// Keeps the action checked exactly while `holds()` is true. The condition is tested now, whenever
/// the sender emits the signal, and after each use of the action. Returns the action.
template <typename Sender, typename Signal>
QAction* checkedWhile(QAction* action, const Sender* sender, Signal signal,
                      const std::function<bool()>& holds) {
    const auto update = [action, holds] { action->setChecked(holds()); };
    action->setCheckable(true);
    update();
    QObject::connect(sender, signal, action, update);
    QObject::connect(action, &QAction::triggered, action, update);
    return action;
}

/// Escapes a file's name, or any other text from the user, so that a menu shows it unchanged.
QString asMenuText(QString text);
/// Removes the mnemonic from a menu text. The mnemonic is the "&" that marks the letter to press
/// with Alt. A Chinese text adds the mnemonic in brackets, as in "(&N)". The brackets and the
/// letter are removed too, because Qt would show "(N)" on a button.
QString withoutMnemonic(QString text);

} // namespace lowbit
