#pragma once

#include "ui/parts/notifier.h"
#include "ui/play/game_clock.h"

namespace lowbit {

/// Carries out the command Restart. A message then says what was removed, and offers Undo.
class RestartCommand : public QObject {
    Q_OBJECT

public:
    RestartCommand(Document& document, GameClock& clock, Commands& commands, Notifier& notifier,
                   QObject* parent);

private:
    void restart();

    Document* document_;
    GameClock* clock_;
    Notifier* notifier_;
    QString message_ = tr("Restarted the game. Your entries, notes and time were cleared.");
};

} // namespace lowbit
