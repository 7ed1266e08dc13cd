#include "ui/parts/undo_offer.h"

#include <QCoreApplication>
#include <QUndoStack>

namespace lowbit {

void offerUndo(Notifier& notifier, QUndoStack& stack, const QString& text) {
    notifier.inform(
        text, {{QCoreApplication::translate("UndoOffer", "Undo"), [&stack] { stack.undo(); }}});
    QObject::connect(
        &stack, &QUndoStack::indexChanged, &notifier,
        [&notifier, text] { notifier.withdraw(text); }, Qt::SingleShotConnection);
}

} // namespace lowbit
