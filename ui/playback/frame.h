#pragma once

// What the window and the search's worker say to each other.

#include "core/search/history.h"
#include "core/search/lines.h"

#include <QMetaType>

namespace lowbit {

/// How far a search has been indexed.
struct Progress {
    Strategy strategy = Strategy::Mrv;
    StepCount length = 0;
    StepCount placements = 0;
    Outcome outcome = Outcome::Searching;
    double shareExplored = 0;

    static Progress of(const Search& search) {
        return {search.strategy(), search.steps(), search.placements(), search.outcome()};
    }
    bool complete() const { return outcome != Outcome::Searching; }
};

/// One search at one step.
struct Snapshot {
    Moment moment;
    Progress progress;
};

/// The steps that the timeline shows.
struct Viewport {
    StepCount first = 0;
    StepCount last = endlessSteps;
    std::size_t columns = 0;

    friend bool operator==(const Viewport&, const Viewport&) = default;
};

/// The depths over a viewport, as far as it is indexed.
struct Profile {
    /// The guesses that stand at one step, outermost first.
    struct Sample {
        StepCount step = 0;
        std::vector<Candidate> guesses{};
    };

    StepCount first = 0;
    StepCount last = 0;
    std::vector<Depths> depths{};
    Strategy strategy = Strategy::Mrv;
    std::vector<Sample> samples{}; ///< Evenly spaced, to name the large branches by.
};

struct Jump {
    StepFilter landmark;
    Direction direction;
};

/// Everything that the window wants for its next frame.
struct Request {
    std::uint64_t move = 0; ///< Counts the person's moves, so that a late answer cannot undo one.
    StepCount step = 0;
    std::vector<Strategy> rivals{}; ///< To run alongside.
    std::vector<Override> overrides{};
    std::optional<Jump> jump{}; ///< From `step`.
    /// Where to stop short, on the way from `from` to `step`.
    std::optional<StepFilter> breakpoints{};
    StepCount from = 0;
    std::optional<Viewport> viewport{};
    std::optional<Branch> branch{}; ///< A failed one to open.
};

/// The answer to a request.
struct Frame {
    Request request;
    StepCount step = 0; ///< On the clock that all searches share.
    Snapshot primary;
    std::vector<Snapshot> rivals{};
    /// For each override, the search with only the overrides before it.
    std::vector<Progress> unsteered{};
    std::vector<Profile>
        profiles{}; ///< If a viewport was asked for: one a search, as in searches().
    std::optional<Failure> failure{};
    bool jumped = false;
    bool atBreakpoint = false;

    /// The primary search and its rivals, in the order of the strategies.
    std::vector<const Snapshot*> searches() const {
        std::vector<const Snapshot*> all{&primary};
        for (const Snapshot& rival : rivals)
            all.push_back(&rival);
        std::ranges::sort(all, {}, [](const Snapshot* one) { return one->progress.strategy; });
        return all;
    }
    /// The last step that can be shown so far.
    StepCount reach() const {
        StepCount longest = primary.progress.length;
        for (const Snapshot& rival : rivals)
            longest = std::max(longest, rival.progress.length);
        return longest;
    }
    bool complete() const {
        return primary.progress.complete() &&
               std::ranges::all_of(rivals, &Progress::complete, &Snapshot::progress);
    }
};

} // namespace lowbit
