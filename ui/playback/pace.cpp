#include "ui/playback/pace.h"

#include <algorithm>
#include <cmath>

namespace lowbit {
namespace {

/// The automatic speed does not rise during this time, so that the first steps can be read.
constexpr Pace::Seconds slowStart{4};

/// Suppose the speed grows exponentially, and is e^g times its starting value at the end of some
/// period. Then (e^g - 1) / g times as many steps are played as at the constant starting speed.
/// Returns the g for which this factor equals `ratio`. It is found by bisection.
double growthFor(double ratio) {
    double low = 0;
    double high = 64;
    for (int round = 0; round < 30; ++round) {
        const double middle = (low + high) / 2;
        (std::expm1(middle) / middle < ratio ? low : high) = middle;
    }
    return low;
}

} // namespace

std::size_t Pace::speed() const {
    const auto faster = std::ranges::upper_bound(playingSpeeds, rate());
    return static_cast<std::size_t>(faster - playingSpeeds.begin()) - 1;
}

void Pace::setSpeed(std::optional<std::size_t> speed) {
    chosenSpeed_ = speed ? std::optional(std::min(*speed, playingSpeeds.size() - 1)) : std::nullopt;
    deadline_.reset();
    automaticRate_ = startingRate;
    played_ = {};
}

void Pace::restart(std::optional<Seconds> deadline) {
    setSpeed(chosenSpeed_);
    deadline_ = deadline;
    carry_ = 1;
}

StepCount Pace::takeDue(Seconds passed, StepCount left) {
    const auto stepsLeft = static_cast<double>(left);
    if (isAutomatic() && !deadline_)
        speedUp(passed, stepsLeft);
    double stepsPerSecond = rate();
    if (deadline_)
        stepsPerSecond = played_ + passed < *deadline_ ? stepsLeft / (*deadline_ - played_).count()
                                                       : playingSpeeds.back();
    played_ += passed;
    double whole = 0;
    carry_ = std::modf(carry_ + stepsPerSecond * passed.count(), &whole);
    return static_cast<StepCount>(whole);
}

/// Raises the automatic speed. The rate of growth is computed again at every call, because `left`,
/// the number of steps known to remain, rises while the worker computes more of the search.
void Pace::speedUp(Seconds passed, double left) {
    const Seconds remaining = automaticDuration - played_;
    if (remaining <= passed) {
        // The time is over. The speed rises until the steps that are left take one more second.
        automaticRate_ = std::max(automaticRate_, left);
    } else if (played_ >= slowStart) {
        const double ratio = left / (automaticRate_ * remaining.count());
        automaticRate_ *= std::exp(growthFor(ratio) * (passed / remaining));
    }
    automaticRate_ = std::min(automaticRate_, playingSpeeds.back());
}

} // namespace lowbit
