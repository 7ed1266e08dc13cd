#include "ui/playback/search_index.h"

#include <ranges>

namespace lowbit {
namespace {

/// Steps are computed and recorded ("indexed") before they are shown. Some searches would run for
/// years, so the indexing has limits.
struct IndexLimits {
    StepCount stepsAhead; ///< The indexing stops this many steps after the shown step.
    History::Caps caps;
};

/// On a large board, a checkpoint takes about four times as much memory, so fewer are kept. Fewer
/// steps are indexed too, so that the way from a checkpoint to any step stays short.
IndexLimits limitsFor(const Board& board) {
    return board.size() > 9 ? IndexLimits{200'000'000, {.checkpoints = 1024}}
                            : IndexLimits{2'000'000'000, {}};
}

Strategy strategyOf(const History& history) {
    return history.frontier().search().strategy();
}

Snapshot snapshotOf(const History& history, StepCount step, const Cancelled& cancelled) {
    Progress progress = Progress::of(history.frontier().search());
    progress.shareExplored = history.frontier().shareExplored();
    return {history.at(step, cancelled), progress};
}

Profile profileOf(const History& history, const Viewport& view, const Cancelled& cancelled) {
    return {view.first, std::clamp(history.length(), view.first, std::max(view.first, view.last)),
            history.profile(view.first + 1, view.last, view.columns, cancelled),
            strategyOf(history)};
}

/// Divides the profile's steps into equal parts. For the middle step of each part, records which
/// guesses are on the board.
void addSamples(Profile& profile, const History& history, const Cancelled& cancelled) {
    constexpr StepCount parts = 24;
    for (StepCount part = 0; part < parts; ++part) {
        const StepCount step =
            profile.first + 1 + (profile.last - profile.first) * (2 * part + 1) / (2 * parts);
        const Moment moment = history.at(step, cancelled);
        Profile::Sample& sample = profile.samples.emplace_back(Profile::Sample{step});
        for (const Node& node : moment.search().path())
            if (node.isGuess())
                sample.guesses.push_back(node.last());
    }
}

/// Returns the number of steps that a search has taken, or endlessSteps if the search has finished.
StepCount indexedUpTo(const Search& search) {
    return search.finished() ? endlessSteps : search.steps();
}

StepCount historyIndexedUpTo(const History& history) {
    return indexedUpTo(history.frontier().search());
}

} // namespace

SearchIndex::SearchIndex(const Search& start)
    : puzzle_{start.grid(), excludedIn(start)}, horizon_(limitsFor(start.board()).stepsAhead) {
    Q_ASSERT(start.steps() == 0);
    searches_.emplace_back(start, limitsFor(puzzle_.board()).caps);
}

void SearchIndex::prepare(const Request& request) {
    setRivals(request.rivals);
    setOverrides(request.overrides);
    horizon_ = nearestIndexed(request.step) + limitsFor(puzzle_.board()).stepsAhead;
}

void SearchIndex::setRivals(const std::vector<Strategy>& rivals) {
    const auto isUnwanted = [&](const History& rival) {
        return std::ranges::count(rivals, strategyOf(rival)) == 0;
    };
    searches_.erase(std::remove_if(searches_.begin() + 1, searches_.end(), isUnwanted),
                    searches_.end());
    for (const Strategy rival : rivals)
        if (std::ranges::count(searches_, rival, strategyOf) == 0)
            searches_.emplace_back(
                Search(puzzle_, rival, searches_.front().frontier().search().goal()),
                limitsFor(puzzle_.board()).caps);
}

/// Sets the overrides, which are the cells and digits that the user chose in place of the strategy.
/// If the new list starts with the same overrides as the old list, the work done for those is kept.
/// The remaining overrides are applied one by one.
void SearchIndex::setOverrides(const std::vector<Override>& overrides) {
    History& primary = searches_.front();
    std::vector<Override> applied(overrides.begin(),
                                  std::ranges::mismatch(overrides, primary.overrides()).in1);
    primary.setOverrides(applied);
    unsteered_.erase(unsteered_.begin() + std::ssize(applied), unsteered_.end());
    while (applied.size() < overrides.size()) {
        const Override& next = applied.emplace_back(overrides[applied.size()]);
        primary.extend(next.step - std::min(next.step, primary.length()));
        // unsteered_ needs the search without the next override. The primary search does not have
        // that override yet, so copy it. The copy does not have to repeat the steps already taken.
        unsteered_.push_back(primary.frontier().search());
        primary.setOverrides(applied);
    }
    Q_ASSERT(unsteered_.size() == overrides.size());
}

bool SearchIndex::extend(StepCount steps) {
    History& history = *std::ranges::min_element(searches_, {}, historyIndexedUpTo);
    const auto unsteered = std::ranges::min_element(unsteered_, {}, indexedUpTo);
    if (unsteered != unsteered_.end() &&
        indexedUpTo(*unsteered) < std::min(horizon_, historyIndexedUpTo(history)))
        unsteered->runTo(unsteered->steps() + steps);
    else if (historyIndexedUpTo(history) < horizon_)
        history.extend(steps);
    else
        return false;
    return true;
}

/// Returns the last step up to `step` that can be shown. All the searches are shown at the same
/// step, so each unfinished search must have reached it.
StepCount SearchIndex::nearestIndexed(StepCount step) const {
    StepCount longest = 0;
    for (const History& history : searches_) {
        longest = std::max(longest, history.length());
        step = std::min(step, historyIndexedUpTo(history));
    }
    return std::min(step, longest);
}

/// Returns the step to show, and the result of looking for the request's jump or breakpoints.
std::pair<StepCount, Frame::Match> SearchIndex::stepFor(const Request& request,
                                                        const Cancelled& cancelled) const {
    Q_ASSERT(!(request.jump && request.breakpoints));
    const History& primary = searches_.front();
    const StepCount step = nearestIndexed(request.step);
    std::optional<StepCount> found;
    if (const auto& jump = request.jump) {
        const StepCount ahead = jump->stopsBefore && request.step < endlessSteps ? 1 : 0;
        found = primary.find(jump->filter, request.step + ahead, jump->direction, {}, cancelled);
        if (found && jump->stopsBefore)
            --*found;
        // The answer is certain only if no step that is still to be indexed could be a nearer
        // match.
        const bool isCertain = jump->direction == Direction::Forward
                                   ? found || primary.complete()
                                   : request.step <= historyIndexedUpTo(primary);
        if (!isCertain || (found && nearestIndexed(*found) != *found))
            return {step, Frame::Match::Pending};
    } else if (const auto& scan = request.breakpoints) {
        found = primary.find(scan->filter, scan->from, scan->direction, step, cancelled);
    }
    return found ? std::pair(nearestIndexed(*found), Frame::Match::Found)
                 : std::pair(step, Frame::Match::None);
}

Frame SearchIndex::frameFor(const Request& request, const Cancelled& cancelled) const {
    const History& primary = searches_.front();
    Q_ASSERT(primary.overrides() == request.overrides);
    const auto [step, match] = stepFor(request, cancelled);
    Frame frame{.request = request,
                .step = step,
                .primary = snapshotOf(primary, step, cancelled),
                .match = match};
    for (const History& rival : std::span(searches_).subspan(1))
        frame.rivals.push_back(snapshotOf(rival, step, cancelled));
    std::ranges::transform(unsteered_, std::back_inserter(frame.unsteered), Progress::of);
    if (request.viewport) {
        for (const History& history : searches_)
            frame.profiles.push_back(profileOf(history, *request.viewport, cancelled));
        // Each sample is slow, because a part of the search must be run again. So samples are taken
        // only when every step that the timeline shows has been indexed.
        if (request.viewport->last <=
            std::ranges::min(searches_ | std::views::transform(historyIndexedUpTo)))
            addSamples(frame.profiles.front(), primary, cancelled);
        std::ranges::sort(frame.profiles, {}, &Profile::strategy);
    }
    if (request.branch)
        frame.failure = primary.open(*request.branch, cancelled);
    return frame;
}

} // namespace lowbit
