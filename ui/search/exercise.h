#pragma once

#include "ui/board/input.h"
#include "ui/playback/playback_controller.h"

namespace lowbit {

/// The base class of Steering and Predicting, in which the user takes part in the search. While an
/// exercise is on, it receives the keys and clicks from the board.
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

    /// Returns the instruction for the user, or the result of the user's last action.
    virtual QString text() const = 0;
    /// Returns the label of the button that does the same as the Backspace key.
    virtual QString backspaceText() const = 0;
    /// Handles a key that was pressed while the board's cursor was on this cell.
    virtual void handle(Input input, Cell cursor) = 0;
    /// Handles a click on a cell. `candidate` is the digit whose spot in the cell was clicked, even
    /// if that digit is not a candidate there.
    virtual void click(Cell cell, Digit candidate) = 0;

signals:
    /// Emitted when isOn() or text() may have changed.
    void changed();

protected:
    virtual void begin() = 0;
    virtual void end() = 0;

    PlaybackController& playback() const { return *playback_; }
    /// Returns the search at the step that is shown. Returns null while the worker thread has not
    /// yet delivered the step that the user last moved to.
    const Moment* moment() const {
        const std::optional<Frame>& frame = playback_->frame();
        return frame && playback_->isUpToDate() ? &frame->primary.moment : nullptr;
    }

private:
    PlaybackController* playback_;
    bool on_ = false;
};

} // namespace lowbit
