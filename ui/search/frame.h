#pragma once

#include "core/search/history.h"

#include <QMetaType>

namespace lowbit {

inline constexpr std::array bothStrategies{Strategy::Mrv, Strategy::Sequential};

/// How far a search has been indexed.
struct Progress {
    StepCount length = 0;
    StepCount placements = 0;
    Outcome outcome = Outcome::Searching;
    double shareExplored = 0;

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
    StepCount first = 0;
    StepCount last = 0;
    std::vector<DepthRange> depths{};
    Strategy strategy = Strategy::Mrv;
};

struct Jump {
    Landmark landmark;
    Direction direction;
};

/// Everything that the window wants for its next frame.
struct Request {
    std::uint64_t move = 0; ///< Counts the person's moves, so that a late answer cannot undo one.
    StepCount step = 0;
    bool comparing = false;     ///< Whether to run the other strategy alongside.
    std::optional<Jump> jump{}; ///< From `step`.
    std::optional<Viewport> viewport{};
    std::optional<Branch> branch{}; ///< A failed one to open.
};

/// The answer to a request.
struct Frame {
    Request request;
    StepCount step = 0; ///< On the clock that both searches share.
    Snapshot main;
    std::optional<Snapshot> rival{};
    std::vector<Profile> profiles{}; ///< If a viewport was asked for: one a search, MRV's first.
    std::optional<Failure> failure{};
    bool jumped = false;

    /// The rival, if it has this strategy, and else the main search.
    const Snapshot& of(Strategy strategy) const {
        return rival && rival->moment.search().strategy() == strategy ? *rival : main;
    }
    /// The last step that can be shown so far.
    StepCount reach() const {
        return std::max(main.progress.length, rival ? rival->progress.length : 0);
    }
    bool complete() const {
        return main.progress.complete() && (!rival || rival->progress.complete());
    }
};

} // namespace lowbit
