#pragma once

#include "ui/board/input.h"
#include "ui/playback/playback_controller.h"

namespace lowbit {

/// A way for the person to take part in the search, through the board.
class Exercise : public QObject {
    Q_OBJECT

public:
    Exercise(PlaybackController& playback, QObject* parent)
        : QObject(parent), playback_(&playback) {}

    bool isOn() const { return on_; }
    void setOn(bool on) {
        if (std::exchange(on_, on) == on)
            return;
        on ? begin() : end();
        emit changed();
    }

    /// What to do, or how it went.
    virtual QString text() const = 0;
    /// What Backspace does, in a word or two for a button.
    virtual QString backspaceText() const = 0;
    virtual void handle(Input input, Cell cursor) = 0;
    virtual void click(Cell cell, Digit candidate) = 0;

signals:
    void changed();

protected:
    virtual void begin() = 0;
    virtual void end() = 0;

    PlaybackController& playback() const { return *playback_; }
    /// Null while the board is still to catch up with the last move.
    const Moment* moment() const {
        const std::optional<Frame>& frame = playback_->frame();
        return frame && playback_->isUpToDate() ? &frame->primary.moment : nullptr;
    }

private:
    PlaybackController* playback_;
    bool on_ = false;
};

} // namespace lowbit
