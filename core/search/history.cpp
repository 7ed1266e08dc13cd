// history.h explains the terms used here: checkpoint, interval, depth sample, frontier and
// override.

#include "core/search/history.h"

namespace lowbit {
namespace {

Depths depthsOf(const Moment& moment) {
    return {DepthRange::of(moment.search().depth()), DepthRange::of(moment.guesses())};
}

/// Halves the number of items. `fold(a, b)` merges item 1 into item 0, item 3 into item 2, and so
/// on, and only the merged items are kept.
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

/// Takes one step, and then applies any choices that a person made at that step.
Step History::advance(Moment& moment) const {
    const Step step = moment.step();
    if (!overrides_.empty() && moment.number() <= overrides_.back().step)
        steer(moment);
    return step;
}

void History::steer(Moment& moment) const {
    for (const Override& choice :
         std::ranges::equal_range(overrides_, moment.number(), {}, &Override::step))
        moment.steer(choice);
}

/// Advances the moment to step `last`, and passes each step to `visit`. Stops early if `visit`
/// returns false.
template <typename Visit>
void History::replay(Moment& moment, StepCount last, const Cancelled& cancelled,
                     Visit visit) const {
    constexpr StepCount stepsBetweenChecks = 1 << 16;
    while (moment.number() < last && visit(advance(moment)))
        if (moment.number() % stepsBetweenChecks == 0 && cancelled())
            return;
}

History::History(const Search& start, Caps caps) : start_(start), caps_(caps), frontier_(start) {
    assert(start.steps() == 0);
    assert(std::has_single_bit(caps.checkpoints) && std::has_single_bit(caps.depthSamples) &&
           caps.depthSamples >= 2 * caps.checkpoints);
    // Reserve all the memory at once. While a vector grows, it briefly holds both its old and its
    // new memory, which raises the peak memory use.
    intervals_.reserve(caps.checkpoints);
}

void History::extend(StepCount steps) {
    while (steps > 0 && !complete()) {
        if (length() == intervals_.size() * intervalSteps_)
            addCheckpoint();
        if (length() == depths_.size() * sampleSteps_)
            addDepthSample();
        // Run to the end of the current depth sample. During the loop the summaries are kept in
        // local variables, so that the compiler can hold them in registers.
        StepCount run = std::min(steps, depths_.size() * sampleSteps_ - length());
        steps -= run;
        StepEvents events;
        Depths depths;
        for (; run > 0 && !complete(); --run) {
            const Step step = advance(frontier_);
            events.include(step, frontier_.search());
            depths.include(depthsOf(frontier_));
        }
        intervals_.back().events.include(events);
        depths_.back().include(depths);
    }
}

void History::setOverrides(const std::vector<Override>& overrides) {
    assert(std::ranges::is_sorted(overrides, {}, &Override::step));
    const auto [inOld, inNew] = std::ranges::mismatch(overrides_, overrides);
    const StepCount changed = std::min(inOld == overrides_.end() ? endlessSteps : inOld->step,
                                       inNew == overrides.end() ? endlessSteps : inNew->step);
    overrides_ = overrides;
    if (changed > length())
        return;
    // Restart from a checkpoint strictly before the changed step, because a checkpoint at that
    // step already contains the old choice.
    const std::size_t kept = changed == 0 ? 0 : (changed - 1) / intervalSteps_;
    frontier_ = kept == 0 ? start_ : intervals_[kept].start;
    if (kept == 0) {
        steer(frontier_);
        intervalSteps_ = firstIntervalSteps;
        sampleSteps_ = firstSampleSteps;
    }
    intervals_.erase(intervals_.begin() + static_cast<std::ptrdiff_t>(kept), intervals_.end());
    depths_.resize(length() / sampleSteps_);
    extend(changed - length());
}

void History::addCheckpoint() {
    if (intervals_.size() == caps_.checkpoints) {
        foldPairs(intervals_, [](Interval& a, const Interval& b) { a.events.include(b.events); });
        intervalSteps_ *= 2;
    }
    intervals_.push_back({frontier_});
}

void History::addDepthSample() {
    if (depths_.size() == caps_.depthSamples) {
        foldPairs(depths_, [](Depths& a, const Depths& b) { a.include(b); });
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

std::optional<StepCount> History::find(const StepFilter& filter, StepCount from,
                                       Direction direction, std::optional<StepCount> limit,
                                       const Cancelled& cancelled) const {
    const bool forward = direction == Direction::Forward;
    if (forward ? from >= length() : from == 0)
        return std::nullopt;
    const StepCount first = forward ? from + 1 : std::max<StepCount>(1, limit.value_or(1));
    const StepCount last = std::min(length(), forward ? limit.value_or(endlessSteps) : from - 1);
    if (first > last)
        return std::nullopt;
    const std::size_t lowest = (first - 1) / intervalSteps_;
    const std::size_t highest = (last - 1) / intervalSteps_;
    for (std::size_t passed = 0; passed <= highest - lowest; ++passed) {
        const Interval& interval = intervals_[forward ? lowest + passed : highest - passed];
        if (!filter.mayBeAmong(interval.events))
            continue;
        Moment moment = interval.start;
        std::optional<StepCount> found;
        replay(moment, std::min(moment.number() + intervalSteps_, last), cancelled,
               [&](const Step& step) {
                   if (moment.number() >= first && filter.matches(step, moment.search()))
                       found = moment.number();
                   return !forward || !found;
               });
        if (found || cancelled())
            return found;
    }
    return std::nullopt;
}

FailedBranch History::open(const Branch& failed, const Cancelled& cancelled) const {
    Moment moment = at(failed.first, cancelled);
    FailedBranch failure;
    for (; !cancelled() && moment.search().pending().count() == 1 &&
           !moment.search().pending().isExhausted();
         ++failure.forced)
        advance(moment);
    failure.node = moment.search().pending();
    failure.isSolution = moment.search().atSolution();
    failure.reachedAt = moment.number();
    if (failure.node.isExhausted())
        return failure;

    // The failed branch has another guess inside it (a Fork, see tree.h), and we need all branches
    // of that inner guess. The failed branch ends with these undos: the last candidate of the inner
    // guess, each forced digit, and the branch's own digit. Just after the first of these undos,
    // the inner guess has tried every candidate, so its branches are read at that step.
    const std::vector<Fork> forks = at(failed.last - failure.forced - 1, cancelled).forks();
    if (!forks.empty() && forks.back().depth == moment.search().depth())
        failure.branches = forks.back().branches;
    return failure;
}

std::vector<Depths> History::profile(StepCount first, StepCount last, std::size_t columns,
                                     const Cancelled& cancelled) const {
    first = std::max<StepCount>(first, 1);
    last = std::min(last, length());
    if (first > last || columns == 0)
        return {};
    const StepCount span = last - first + 1;
    std::vector<Depths> profile(std::min<StepCount>(columns, span));

    // Each column of the chart covers a range of steps. If that range is shorter than a depth
    // sample, the steps are run again to get exact depths. Otherwise, or if there are too many
    // steps to run again, each column combines the samples that overlap its range.
    constexpr StepCount longestReplay = 1 << 18;
    if (span < profile.size() * sampleSteps_ && span <= longestReplay) {
        Moment moment = at(first - 1, cancelled);
        replay(moment, last, cancelled, [&](const Step&) {
            if (moment.number() >= first)
                profile[(moment.number() - first) * profile.size() / span].include(
                    depthsOf(moment));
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
