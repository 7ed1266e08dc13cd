#include "ui/play/restart_command.h"

#include "ui/parts/undo_offer.h"

namespace lowbit {

RestartCommand::RestartCommand(Document& document, GameClock& clock, Commands& commands,
                               Notifier& notifier, QObject* parent)
    : QObject(parent), document_(&document), clock_(&clock), notifier_(&notifier) {
    commands.on(CommandId::Restart, [this] { restart(); });
    connect(document_, &Document::currentChanged, this, [this] { notifier_->withdraw(message_); });
}

void RestartCommand::restart() {
    // Store the time first, so that undoing the restart brings the time back too.
    document_->recordTime();
    const Puzzle start{Position::startOf(document_->givens()), document_->puzzle().title};
    const bool changesGame = start != document_->puzzle();
    document_->edit(start, tr("Restart"));
    clock_->setTime({});
    if (changesGame)
        offerUndo(*notifier_, document_->undoStack(), message_);
    else if (!notifier_->message() || notifier_->message()->text != message_)
        notifier_->informBriefly(tr("The game is at its start, and the timer is back at zero."));
}

} // namespace lowbit
