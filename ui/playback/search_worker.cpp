#include "ui/playback/search_worker.h"

#include <QThread>

namespace lowbit {
namespace {

constexpr StepCount sliceSteps = 16'384;
/// Some searches would outlast their watcher, so indexing rests this far ahead of the step shown.
constexpr StepCount lookAhead = 2'000'000'000;

bool isQuitting() {
    return QThread::currentThread()->isInterruptionRequested();
}

Strategy strategyOf(const History& history) {
    return history.frontier().search().strategy();
}

Snapshot snapshotOf(const History& history, StepCount step) {
    Progress progress = Progress::of(history.frontier().search());
    progress.shareExplored = history.frontier().shareExplored();
    return {history.at(step, isQuitting), progress};
}

Profile profileOf(const History& history, const Viewport& view, bool withSamples) {
    constexpr StepCount samples = 24;
    Profile profile{
        view.first, std::clamp(history.length(), view.first, std::max(view.first, view.last)),
        history.profile(view.first + 1, view.last, view.columns, isQuitting), strategyOf(history)};
    for (StepCount index = 0; withSamples && index < samples; ++index) {
        const StepCount step =
            profile.first + 1 + (profile.last - profile.first) * (2 * index + 1) / (2 * samples);
        const Moment moment = history.at(step, isQuitting);
        Profile::Sample& sample = profile.samples.emplace_back(Profile::Sample{step});
        for (const Node& node : moment.search().path())
            if (node.isGuess())
                sample.guesses.push_back(node.last());
    }
    return profile;
}

/// How soon a search needs its next slice: the lower the sooner.
StepCount turnOf(const Search& search) {
    return search.finished() ? endlessSteps : search.steps();
}

} // namespace

SearchWorker::SearchWorker() {
    connect(&slices_, &QTimer::timeout, this, &SearchWorker::indexSlice);
}

void SearchWorker::load(const Search& start) {
    unload();
    puzzle_ = {start.grid(), start.masks().excluded()};
    searches_.emplace_back(start);
}

void SearchWorker::unload() {
    rest();
    searches_.clear();
    unsteered_.clear();
}

void SearchWorker::setRivals(const std::vector<Strategy>& rivals) {
    const auto isUnwanted = [&](const History& rival) {
        return std::ranges::count(rivals, strategyOf(rival)) == 0;
    };
    searches_.erase(std::remove_if(searches_.begin() + 1, searches_.end(), isUnwanted),
                    searches_.end());
    for (const Strategy rival : rivals)
        if (std::ranges::count(searches_, rival, strategyOf) == 0)
            searches_.emplace_back(puzzle_, rival);
}

void SearchWorker::setOverrides(const std::vector<Override>& overrides) {
    History& primary = searches_.front();
    std::vector<Override> applied(overrides.begin(),
                                  std::ranges::mismatch(overrides, primary.overrides()).in1);
    primary.setOverrides(applied);
    unsteered_.erase(unsteered_.begin() + std::ssize(applied), unsteered_.end());
    while (applied.size() < overrides.size()) {
        const Override& next = applied.emplace_back(overrides[applied.size()]);
        primary.extend(next.step - std::min(next.step, primary.length()));
        unsteered_.push_back(
            primary.frontier().search()); // It has the same future, and a head start.
        primary.setOverrides(applied);
    }
}

/// Extends whichever search is behind.
void SearchWorker::indexSlice() {
    const auto turnOfHistory = [](const History& history) {
        return turnOf(history.frontier().search());
    };
    History& history = *std::ranges::min_element(searches_, {}, turnOfHistory);
    const auto other = std::ranges::min_element(unsteered_, {}, turnOf);
    if (other != unsteered_.end() && turnOf(*other) < std::min(horizon_, turnOfHistory(history)))
        other->runTo(other->steps() + sliceSteps);
    else if (turnOfHistory(history) < horizon_)
        history.extend(sliceSteps);
    else
        rest();
}

/// The searches share one clock, which waits for whichever unfinished one is behind.
StepCount SearchWorker::nearestIndexed(StepCount step) const {
    StepCount longest = 0;
    for (const History& history : searches_) {
        longest = std::max(longest, history.length());
        step = history.complete() ? step : std::min(step, history.length());
    }
    return std::min(step, longest);
}

void SearchWorker::answer(const Request& request) {
    setRivals(request.rivals);
    setOverrides(request.overrides);
    horizon_ = nearestIndexed(request.step) + lookAhead;
    if (!slices_.isActive()) {
        slices_.start();
        indexSlice();
    }

    const History& primary = searches_.front();
    StepCount step = nearestIndexed(request.step);
    std::optional<StepCount> found;
    if (request.jump)
        found = primary.find(request.jump->landmark, request.step, request.jump->direction, {},
                             isQuitting);
    else if (request.breakpoints && step != request.from)
        found = primary.find(*request.breakpoints, request.from,
                             step > request.from ? Direction::Forward : Direction::Backward, step,
                             isQuitting);
    step = nearestIndexed(found.value_or(step));

    Frame frame{.request = request,
                .step = step,
                .primary = snapshotOf(primary, step),
                .jumped = found && request.jump,
                .atBreakpoint = found && !request.jump};
    for (const History& rival : std::span(searches_).subspan(1))
        frame.rivals.push_back(snapshotOf(rival, step));
    std::ranges::transform(unsteered_, std::back_inserter(frame.unsteered), Progress::of);
    if (request.viewport) {
        const bool isStill = primary.complete() || request.viewport->last <= primary.length();
        for (const History& history : searches_)
            frame.profiles.push_back(
                profileOf(history, *request.viewport, isStill && searches_.size() == 1));
        std::ranges::sort(frame.profiles, {}, &Profile::strategy);
    }
    if (request.branch)
        frame.failure = primary.open(*request.branch, isQuitting);
    emit frameReady(frame);
}

} // namespace lowbit
