#include "ui/search/search_worker.h"

#include <QThread>

namespace lowbit {
namespace {

constexpr StepCount sliceSteps = 32'768;
/// Some searches would outlast their watcher, so indexing rests this far ahead of the step shown.
constexpr StepCount lookAhead = 2'000'000'000;

bool isQuitting() {
    return QThread::currentThread()->isInterruptionRequested();
}

Progress progressOf(const History& history) {
    const Search& search = history.frontier().search();
    return {history.length(), search.placements(), search.outcome(),
            history.frontier().shareExplored()};
}

Snapshot snapshotOf(const History& history, StepCount step) {
    return {history.at(step, isQuitting), progressOf(history)};
}

Profile profileOf(const History& history, const Viewport& view) {
    return {view.first, std::min(view.last, history.length()),
            history.profile(view.first + 1, view.last, view.columns, isQuitting),
            history.frontier().search().strategy()};
}

} // namespace

SearchWorker::SearchWorker() {
    connect(&slices_, &QTimer::timeout, this, &SearchWorker::indexSlice);
}

void SearchWorker::load(const Grid& clues, Strategy strategy) {
    unload();
    clues_ = clues;
    searches_.emplace_back(clues, strategy);
}

void SearchWorker::unload() {
    slices_.stop();
    searches_.clear();
}

void SearchWorker::setComparing(bool comparing) {
    const bool mrv = searches_.front().frontier().search().strategy() == Strategy::Mrv;
    if (!comparing)
        searches_.erase(searches_.begin() + 1, searches_.end());
    else if (searches_.size() == 1)
        searches_.emplace_back(clues_, mrv ? Strategy::Sequential : Strategy::Mrv);
}

/// Extends whichever search is behind.
void SearchWorker::indexSlice() {
    const auto need = [](const History& history) {
        return history.complete() ? endlessSteps : history.length();
    };
    History& behind = *std::ranges::min_element(searches_, {}, need);
    if (need(behind) < horizon_)
        behind.extend(sliceSteps);
    else
        slices_.stop();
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
    setComparing(request.comparing);
    horizon_ = nearestIndexed(request.step) + lookAhead;
    if (!slices_.isActive()) {
        slices_.start();
        indexSlice();
    }

    const History& main = searches_.front();
    const std::optional<StepCount> found =
        request.jump
            ? main.find(request.jump->landmark, request.step, request.jump->direction, isQuitting)
            : std::nullopt;
    const StepCount step = nearestIndexed(found.value_or(request.step));
    Frame frame{.request = request,
                .step = step,
                .main = snapshotOf(main, step),
                .jumped = found.has_value()};
    if (request.comparing)
        frame.rival = snapshotOf(searches_.back(), step);
    if (request.viewport) {
        for (const History& history : searches_)
            frame.profiles.push_back(profileOf(history, *request.viewport));
        std::ranges::sort(frame.profiles, {}, &Profile::strategy);
    }
    if (request.branch)
        frame.failure = main.open(*request.branch, isQuitting);
    emit frameReady(frame);
}

} // namespace lowbit
