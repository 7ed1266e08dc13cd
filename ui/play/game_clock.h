#pragma once

#include "ui/board/mode.h"
#include "ui/play/clock_memory.h"
#include "ui/play/stopwatch.h"

namespace lowbit {

/// The time of the game on the board, which runs while it is being played.
class GameClock : public QObject {
    Q_OBJECT

public:
    GameClock(Document& document, Mode& mode);

    const Stopwatch& stopwatch() const { return stopwatch_; }
    bool isPaused() const { return pause_->isChecked(); }
    void resume();

    QAction* pauseAction() const { return pause_; }
    QAction* showAction() const { return show_; }
    QAction* restartAction() const { return restart_; }

signals:
    /// It may have stopped or started.
    void changed();

private:
    void followGame();
    std::optional<ClockMemory::Game> gameOnBoard() const;
    void noteTime();

    Document* document_;
    Mode* mode_;
    ClockMemory memory_;
    std::optional<ClockMemory::Game> timedGame_; ///< The game whose time the stopwatch shows.
    Stopwatch stopwatch_;
    QAction* pause_;
    QAction* show_;
    QAction* restart_;
};

} // namespace lowbit
