#pragma once

#include "core/search/step.h"

#include <QDeadlineTimer>
#include <QElapsedTimer>

namespace lowbit {

/// The speeds that the user can choose, in steps per second. The last speed is so high that it
/// means "as fast as the worker can go".
inline constexpr std::array playingSpeeds{0.2,   0.5,   1.0, 2.0, 4.0, 8.0, 15.0, 30.0, 60.0,
                                          120.0, 250.0, 1e3, 5e3, 2e4, 1e5, 1e6,  1e7,  1e10};

/// Converts the time that passes while playing into a number of steps.
class Pace {
public:
    /// The highest speed at which every step, or every line, gets a frame of its own.
    static constexpr double maxSlowSpeed = 60;

    /// Returns an index into playingSpeeds.
    std::size_t speed() const { return speed_; }
    /// Sets the speed, and cancels the deadline. An index past the end means the highest speed.
    void setSpeed(std::size_t speed);
    bool hasDeadline() const { return deadline_.has_value(); }
    /// Returns whether playing is slow enough to draw every step, or every line.
    bool isSlow() const { return !deadline_ && playingSpeeds.at(speed_) <= maxSlowSpeed; }

    /// Starts the clock, with the first step due at once. A `duration` sets a deadline: the speed
    /// then adapts so that the search ends when that time is over.
    void start(std::optional<std::chrono::milliseconds> duration = {});
    /// Returns the number of steps to play for the time since the last call. `left` is the number
    /// of steps that remain in the search, which matters only for a deadline.
    StepCount takeDue(StepCount left);

private:
    std::size_t speed_ = 2; ///< The default is slow enough to read each step's explanation.
    std::optional<QDeadlineTimer> deadline_;
    QElapsedTimer clock_;
    double carry_ = 0; ///< The fraction of a step that is carried over to the next takeDue().
};

} // namespace lowbit
