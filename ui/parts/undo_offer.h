#pragma once

#include "ui/parts/notifier.h"

class QUndoStack;

namespace lowbit {

/// Says what the last change did, with an Undo button. The message goes away at the next change, so
/// the button can never undo anything else.
void offerUndo(Notifier& notifier, QUndoStack& stack, const QString& text);

} // namespace lowbit
