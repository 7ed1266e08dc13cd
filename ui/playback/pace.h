#pragma once

#include "core/search/step.h"

#include <chrono>

namespace lowbit {

/// The speeds that the user can choose, in steps per second. The last speed is so high that it
/// means "as fast as the worker can go".
inline constexpr std::array playingSpeeds{0.2,   0.5,   1.0, 2.0, 4.0, 8.0, 15.0, 30.0, 60.0,
                                          120.0, 250.0, 1e3, 5e3, 2e4, 1e5, 1e6,  1e7,  1e10};

/// Converts the time that passes while playing into a number of steps.
///
/// The speed is automatic until the user chooses a speed. An automatic run starts at one step per
/// second. After a few seconds it speeds up, just enough to end after automaticDuration:
///
///     steps per second |                  /   a long search
///                      |              _.-'
///                    1 |______....---'_____   a short search
///                      +-------------------
///                      0                  30 seconds
class Pace {
public:
    using Seconds = std::chrono::duration<double>;

    /// The highest speed at which every step, or every line, gets a frame of its own.
    static constexpr double maxSlowSpeed = 60;
    static constexpr Seconds automaticDuration{30};

    bool isAutomatic() const { return !chosenSpeed_; }
    /// Returns an index into playingSpeeds. An automatic speed is rounded down.
    std::size_t speed() const;
    /// Sets the speed, and cancels the deadline. An index past the end means the highest speed, and
    /// no index means the automatic speed.
    void setSpeed(std::optional<std::size_t> speed);
    bool hasDeadline() const { return deadline_.has_value(); }
    /// Returns whether playing is slow enough to draw every step, or every line.
    bool isSlow() const { return !deadline_ && rate() <= maxSlowSpeed; }

    /// Prepares a new run, whose first step is due at once. With a `deadline`, the run has the
    /// steady speed that ends the search after that time.
    void restart(std::optional<Seconds> deadline = {});
    /// Returns the number of steps to play because the time `passed` has gone by. `left` is the
    /// number of steps that are known to remain.
    StepCount takeDue(Seconds passed, StepCount left);

private:
    static constexpr double startingRate = 1;

    double rate() const { return chosenSpeed_ ? playingSpeeds.at(*chosenSpeed_) : automaticRate_; }
    void speedUp(Seconds passed, double left);

    std::optional<std::size_t> chosenSpeed_;
    std::optional<Seconds> deadline_;
    double automaticRate_ = startingRate; ///< In steps per second.
    Seconds played_{0};                   ///< The time since the run began.
    double carry_ = 0; ///< The fraction of a step that is carried over to the next takeDue().
};

} // namespace lowbit
