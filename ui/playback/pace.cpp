#include "ui/playback/pace.h"

#include <algorithm>
#include <cmath>

namespace lowbit {

void Pace::setSpeed(std::size_t speed) {
    speed_ = std::min(speed, playingSpeeds.size() - 1);
    deadline_.reset();
}

void Pace::start(std::optional<std::chrono::milliseconds> duration) {
    deadline_ = duration ? std::optional(QDeadlineTimer(*duration)) : std::nullopt;
    carry_ = 1;
    clock_.start();
}

StepCount Pace::takeDue(StepCount left) {
    const double seconds = static_cast<double>(clock_.restart()) / 1000;
    double rate = deadline_ ? playingSpeeds.back() : playingSpeeds.at(speed_);
    if (deadline_ && !deadline_->hasExpired())
        rate = static_cast<double>(left) /
               (seconds + 0.001 * static_cast<double>(deadline_->remainingTime() + 1));
    double whole = 0;
    carry_ = std::modf(carry_ + rate * seconds, &whole);
    return static_cast<StepCount>(whole);
}

} // namespace lowbit
