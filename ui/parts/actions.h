#pragma once

#include <QAction>

#include <functional>

namespace lowbit {

/// An action whose tooltip names its shortcut.
QAction* makeAction(QObject* owner, const QString& text, const QKeySequence& shortcut,
                    std::function<void()> trigger);
/// Gives the action shorter words for its button than it has in its menu.
QAction* labelled(QAction* action, const QString& buttonText);
QAction* makeSeparator(QObject* owner);
/// Checkable actions of which one is checked. `choose` gets its position.
QList<QAction*> makeChoices(QObject* owner, const QStringList& texts, int checked,
                            const std::function<void(int)>& choose);

} // namespace lowbit
