#pragma once

#include "ui/board/mode.h"
#include "ui/play/clock_memory.h"

#include <QElapsedTimer>
#include <QTimer>

namespace lowbit {

/// Advances the playing time while a game is being played. It also carries out the command Pause.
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
    bool isRunning() const { return ticks_.isActive(); }
    void resume();
    void setTime(std::chrono::seconds time);
    /// Makes the clock stand still whenever a modal dialog blocks the window of this widget.
    void stopBehindDialogs(QWidget& widget) { widget.installEventFilter(this); }

signals:
    /// Emitted when the clock may have stopped or started.
    void changed();
    /// Emitted when the time played has changed.
    void ticked();

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void startOrStop();
    void tick();
    std::optional<ClockMemory::Game> gameOnBoard() const;
    void rememberTime();

    Document* document_;
    Mode* mode_;
    QAction* pause_;
    bool isBehindDialog_ = false;
    ClockMemory memory_;
    std::optional<ClockMemory::Game> timedGame_; ///< The game that the time belongs to.
    QTimer ticks_;
    QElapsedTimer sinceTick_;
    /// The time that has been played, but not yet added to the document.
    std::chrono::milliseconds partOfSecond_{};
};

} // namespace lowbit
