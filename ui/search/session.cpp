#include "ui/search/session.h"

namespace lowbit {
namespace {

constexpr StepCount sliceSteps = 32'768; ///< Well under a millisecond.
/// Some searches would outlast their watcher, so indexing rests this far ahead of the step shown.
constexpr StepCount lookAhead = 2'000'000'000;

Progress progressOf(const History& history) {
    const Search& search = history.frontier().search();
    return {history.length(), search.placements(), search.outcome(),
            history.frontier().shareExplored()};
}

Profile profileOf(const History& history, const Viewport& view, const Cancelled& cancelled) {
    return {view.first, std::min(view.last, history.length()),
            history.profile(view.first + 1, view.last, view.columns, cancelled),
            history.frontier().search().strategy()};
}

} // namespace

StepCount Frame::reach() const {
    return std::max(main.progress.length, rival ? rival->progress.length : 0);
}

void Session::setComparing(bool comparing) {
    const bool mrv = main_.frontier().search().strategy() == Strategy::Mrv;
    if (!comparing)
        rival_.reset();
    else if (!rival_)
        rival_.emplace(clues_, mrv ? Strategy::Sequential : Strategy::Mrv);
}

/// Indexes one slice of whichever search is behind. Returns false if neither has more to do.
bool Session::extend() {
    const auto hasMore = [this](const History& history) {
        return !history.complete() && history.length() < horizon_;
    };
    if (rival_ && hasMore(*rival_) && (!hasMore(main_) || rival_->length() < main_.length()))
        rival_->extend(sliceSteps);
    else if (hasMore(main_))
        main_.extend(sliceSteps);
    else
        return false;
    return true;
}

void Session::keepIndexing(const Worker::Job& job) {
    indexing_ = extend();
    if (indexing_)
        job.then(
            [self = shared_from_this()](const Worker::Job& same) { self->keepIndexing(same); });
}

Frame Session::answer(const Request& request, const Worker::Job& job) {
    const Cancelled cancelled = job.cancellation();
    const auto reach = [this] { return std::max(main_.length(), rival_ ? rival_->length() : 0); };
    horizon_ = std::min(request.step, reach()) + lookAhead;
    if (!indexing_)
        keepIndexing(job);

    const std::optional<StepCount> found =
        request.jump
            ? main_.find(request.jump->landmark, request.step, request.jump->direction, cancelled)
            : std::nullopt;
    // One clock: it waits for whichever unfinished search is behind.
    StepCount step = std::min(found.value_or(request.step), reach());
    if (!main_.complete())
        step = std::min(step, main_.length());
    if (rival_ && !rival_->complete())
        step = std::min(step, rival_->length());

    Frame frame{.step = step,
                .main = {main_.at(step, cancelled), progressOf(main_)},
                .jumped = found.has_value()};
    if (rival_)
        frame.rival = {rival_->at(step, cancelled), progressOf(*rival_)};
    if (request.viewport) {
        frame.profiles.push_back(profileOf(main_, *request.viewport, cancelled));
        if (rival_)
            frame.profiles.push_back(profileOf(*rival_, *request.viewport, cancelled));
        std::ranges::sort(frame.profiles, {}, &Profile::strategy);
    }
    if (request.branch)
        frame.failure = main_.open(*request.branch, cancelled);
    return frame;
}

} // namespace lowbit
