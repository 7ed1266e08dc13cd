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
/// The speed is automatic until the user chooses a speed. The automatic speed starts at one step
/// per second. After a few seconds it rises, just enough that the search ends after
/// automaticDuration:
///
///     steps per second |                  /   a long search
///                      |              _.-'
///                    1 |______....---'_____   a short search
///                      +-------------------
///                      0                  30 seconds
class Pace {
public:
    using Seconds = std::chrono::duration<double>;

    /// Up to this speed, every step (or every line of code) is drawn. Faster playing skips some.
    static constexpr double maxSlowSpeed = 60;
    static constexpr Seconds automaticDuration{30};

    bool isAutomatic() const { return !chosenSpeed_; }
    /// Returns an index into playingSpeeds. An automatic speed is rounded down.
    std::size_t speed() const;
    /// Sets the speed, and cancels any deadline given to restart(). `speed` is an index into
    /// playingSpeeds. An index past the end means the highest speed, and no index means automatic.
    void setSpeed(std::optional<std::size_t> speed);
    bool hasDeadline() const { return deadline_.has_value(); }
    /// Returns whether playing is slow enough to draw every step, or every line.
    bool isSlow() const { return !deadline_ && rate() <= maxSlowSpeed; }

    /// Call this when playing starts. The first step is then played at once. If `deadline` is
    /// given, playing has the constant speed at which the search ends after that time.
    void restart(std::optional<Seconds> deadline = {});
    /// Returns how many steps to play for the time `passed`. `left` is the number of steps that are
    /// known to remain.
    StepCount takeDue(Seconds passed, StepCount left);

private:
    static constexpr double startingRate = 1;

    double rate() const { return chosenSpeed_ ? playingSpeeds.at(*chosenSpeed_) : automaticRate_; }
    void speedUp(Seconds passed, double left);

    std::optional<std::size_t> chosenSpeed_;
    std::optional<Seconds> deadline_;
    double automaticRate_ = startingRate; ///< In steps per second.
    Seconds played_{0};                   ///< The time since playing began.
    double carry_ = 0; ///< The fraction of a step that is carried over to the next takeDue().
};

} // namespace lowbit
