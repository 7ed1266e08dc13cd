#pragma once

#include "ui/parts/notifier.h"

class QUndoStack;

namespace lowbit {

/// Shows `text`, which describes the last change, with an Undo button. The message is removed at
/// the next change, so the button can never undo anything else.
void offerUndo(Notifier& notifier, QUndoStack& stack, const QString& text);

} // namespace lowbit
