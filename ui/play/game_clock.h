#pragma once

#include "ui/board/mode.h"
#include "ui/play/clock_memory.h"

#include <QElapsedTimer>
#include <QTimer>

namespace lowbit {

/// Advances the playing time while a game is being played, and runs Pause and Restart.
///
/// The time itself is kept only in Document::timePlayed(). Each move copies that time into the
/// puzzle, which is how the time gets into a saved file.
class GameClock : public QObject {
    Q_OBJECT

public:
    GameClock(Document& document, Mode& mode, Commands& commands);

    /// Returns the time played as "7:05" or "1:07:05".
    QString text() const;
    bool isPaused() const { return pause_->isChecked(); }
    void resume();

signals:
    /// The clock may have stopped or started.
    void changed();
    /// The time played is different.
    void ticked();

private:
    void restartGame();
    void startOrStop();
    void tick();
    void setTime(std::chrono::seconds time);
    std::optional<ClockMemory::Game> gameOnBoard() const;
    void rememberTime();

    Document* document_;
    Mode* mode_;
    QAction* pause_;
    ClockMemory memory_;
    std::optional<ClockMemory::Game> timedGame_; ///< The game that the time belongs to.
    QTimer ticks_;
    QElapsedTimer sinceTick_;
    std::chrono::milliseconds partOfSecond_{}; ///< Played, but not yet added to the document.
};

} // namespace lowbit
