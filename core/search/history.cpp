#include "core/search/history.h"

namespace lowbit {
namespace {

DepthRange depthOf(const Search& search) {
    const auto depth = static_cast<std::uint8_t>(search.depth());
    return {depth, depth};
}

/// Steps on to `last`, showing each step to `visit` for as long as that returns true.
template <typename Visit>
void replay(Moment& moment, StepCount last, const Cancelled& cancelled, Visit visit) {
    constexpr StepCount stepsBetweenChecks = 1 << 16;
    while (moment.number() < last && visit(moment.step()))
        if (moment.number() % stepsBetweenChecks == 0 && cancelled())
            return;
}

/// Halves the items by folding each odd one into the even one before it.
template <typename T, typename Fold>
void foldPairs(std::vector<T>& items, Fold fold) {
    const std::size_t half = items.size() / 2;
    for (std::size_t index = 0; index < half; ++index) {
        fold(items[2 * index], items[2 * index + 1]);
        if (index > 0)
            items[index] = std::move(items[2 * index]);
    }
    items.erase(items.begin() + static_cast<std::ptrdiff_t>(half), items.end());
}

} // namespace

void History::LandmarkSet::note(const Step& step, const Search& after) {
    changed.insert(step.cell);
    guess |= step.kind == Step::Kind::Place && step.isGuess;
    deadEnd |= after.atDeadEnd();
}

void History::LandmarkSet::include(const LandmarkSet& other) {
    changed |= other.changed;
    guess |= other.guess;
    deadEnd |= other.deadEnd;
}

bool History::LandmarkSet::has(Landmark landmark) const {
    if (landmark.kind == Landmark::Kind::CellChange)
        return changed.contains(landmark.cell);
    return landmark.kind == Landmark::Kind::Guess ? guess : deadEnd;
}

History::History(const Grid& clues, Strategy strategy, Caps caps)
    : caps_(caps), frontier_(clues, strategy) {
    intervals_.reserve(caps.checkpoints); // Growing by steps would briefly hold two copies.
}

void History::extend(StepCount steps) {
    for (; steps > 0 && !complete(); --steps) {
        if (length() == intervals_.size() * intervalSteps_)
            addCheckpoint();
        if (length() == depths_.size() * sampleSteps_)
            addDepthSample();
        intervals_.back().landmarks.note(frontier_.step(), frontier_.search());
        depths_.back().include(depthOf(frontier_.search()));
    }
}

void History::addCheckpoint() {
    if (intervals_.size() == caps_.checkpoints) {
        foldPairs(intervals_,
                  [](Interval& a, const Interval& b) { a.landmarks.include(b.landmarks); });
        intervalSteps_ *= 2;
    }
    intervals_.push_back({frontier_});
}

void History::addDepthSample() {
    if (depths_.size() == caps_.depthSamples) {
        foldPairs(depths_, [](DepthRange& a, DepthRange b) { a.include(b); });
        sampleSteps_ *= 2;
    }
    depths_.emplace_back();
}

Moment History::at(StepCount step, const Cancelled& cancelled) const {
    if (step >= length())
        return frontier_;
    Moment moment = intervals_[step / intervalSteps_].start;
    replay(moment, step, cancelled, [](const Step&) { return true; });
    return moment;
}

std::optional<StepCount> History::find(Landmark landmark, StepCount from, Direction direction,
                                       const Cancelled& cancelled) const {
    const bool forward = direction == Direction::Forward;
    if (intervals_.empty() || (forward && from >= length()))
        return std::nullopt;

    // Going backward, the index ends the loop by wrapping around.
    for (auto index = std::min<std::size_t>(from / intervalSteps_, intervals_.size() - 1);
         index < intervals_.size(); forward ? ++index : --index) {
        if (!intervals_[index].landmarks.has(landmark))
            continue;
        Moment moment = intervals_[index].start;
        std::optional<StepCount> found;
        const StepCount last = std::min(moment.number() + intervalSteps_, length());
        replay(moment, last, cancelled, [&](const Step& step) {
            LandmarkSet landmarks;
            landmarks.note(step, moment.search());
            if (landmarks.has(landmark) &&
                (forward ? moment.number() > from : moment.number() < from))
                found = moment.number();
            return forward ? !found : moment.number() < from;
        });
        if (found || cancelled())
            return found;
    }
    return std::nullopt;
}

Failure History::open(const Branch& failed, const Cancelled& cancelled) const {
    Moment moment = at(failed.first, cancelled);
    Failure failure;
    for (; !cancelled() && moment.search().pending().untried.size() == 1; ++failure.forced)
        moment.step();
    failure.cell = moment.search().pending().cell;
    failure.reachedAt = moment.number();
    if (moment.search().atDeadEnd())
        return failure;

    // The branch ends by undoing the fork's last digit, each forced digit, and its own.
    const std::vector<Fork> forks = at(failed.last - failure.forced - 1, cancelled).forks();
    if (!forks.empty())
        failure.branches = forks.back().branches;
    return failure;
}

std::vector<DepthRange> History::profile(StepCount first, StepCount last, std::size_t columns,
                                         const Cancelled& cancelled) const {
    first = std::max<StepCount>(first, 1);
    last = std::min(last, length());
    if (first > last || columns == 0)
        return {};
    const StepCount span = last - first + 1;
    std::vector<DepthRange> profile(std::min<StepCount>(columns, span));

    // A close-up is replayed, which is exact. A wide view takes the samples that each column
    // touches, and so does any view that would take too long to replay.
    constexpr StepCount longestReplay = 1 << 18;
    if (span < profile.size() * sampleSteps_ && span <= longestReplay) {
        Moment moment = at(first - 1, cancelled);
        replay(moment, last, cancelled, [&](const Step&) {
            if (moment.number() >= first)
                profile[(moment.number() - first) * profile.size() / span].include(
                    depthOf(moment.search()));
            return true;
        });
        return profile;
    }
    const auto startOf = [&](std::size_t column) {
        return first - 1 + (column * span + profile.size() - 1) / profile.size();
    };
    for (std::size_t column = 0; column < profile.size(); ++column) {
        const StepCount lastSample = (startOf(column + 1) - 1) / sampleSteps_;
        for (StepCount sample = startOf(column) / sampleSteps_; sample <= lastSample; ++sample)
            profile[column].include(depths_[sample]);
    }
    return profile;
}

} // namespace lowbit
