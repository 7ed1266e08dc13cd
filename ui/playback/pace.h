#pragma once

#include "core/search/step.h"

#include <QDeadlineTimer>
#include <QElapsedTimer>

namespace lowbit {

/// Steps a second, slowest first. The last is flat out: as fast as the worker indexes.
inline constexpr std::array playingSpeeds{0.2,   0.5,   1.0, 2.0, 4.0, 8.0, 15.0, 30.0, 60.0,
                                          120.0, 250.0, 1e3, 5e3, 2e4, 1e5, 1e6,  1e7,  1e10};

/// Turns the time that passes into whole steps.
class Pace {
public:
    static constexpr double mostShown = 60; ///< Frames a second.

    /// A position in playingSpeeds.
    std::size_t speed() const { return speed_; }
    void setSpeed(std::size_t speed);
    bool hasDeadline() const { return deadline_.has_value(); }
    /// Whether there is a frame for each step, or for each line.
    bool showsEach() const { return !deadline_ && playingSpeeds.at(speed_) <= mostShown; }

    /// The first step is due at once. With a `duration`, the speed is whatever ends the search by
    /// then.
    void start(std::optional<std::chrono::milliseconds> duration = {});
    /// The steps that have fallen due since the last call, with this many left in the search.
    StepCount takeDue(StepCount left);

private:
    std::size_t speed_ = 2; ///< Slow enough to read along.
    std::optional<QDeadlineTimer> deadline_;
    QElapsedTimer clock_;
    double owed_ = 0; ///< Steps that are due but not yet whole.
};

} // namespace lowbit
