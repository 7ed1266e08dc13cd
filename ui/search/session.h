#pragma once

#include "core/search/history.h"
#include "ui/worker/worker.h"

#include <memory>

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
struct Still {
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
    StepCount step = 0;
    std::optional<Jump> jump{}; ///< From `step`.
    std::optional<Viewport> viewport{};
    std::optional<Branch> branch{}; ///< A failed one to open.
};

/// The answer to a request.
struct Frame {
    StepCount step = 0; ///< On the clock that both searches share.
    Still main;
    std::optional<Still> rival{};
    std::vector<Profile> profiles{}; ///< If a viewport was asked for: one a search, MRV's first.
    std::optional<Failure> failure{};
    bool jumped = false;

    /// The rival, if it has this strategy, and else the main search.
    const Still& of(Strategy strategy) const {
        return rival && rival->moment.search().strategy() == strategy ? *rival : main;
    }
    /// The last step that can be shown so far.
    StepCount reach() const;
    bool complete() const {
        return main.progress.complete() && (!rival || rival->progress.complete());
    }
};

/// The worker's side of a search: it indexes ahead in short slices, and answers between them.
/// Only the worker's thread touches it.
class Session : public std::enable_shared_from_this<Session> {
public:
    Session(const Grid& clues, Strategy strategy) : clues_(clues), main_(clues, strategy) {}

    /// Whether to run the other strategy alongside.
    void setComparing(bool comparing);
    Frame answer(const Request& request, const Worker::Job& job);

private:
    bool extend();
    void keepIndexing(const Worker::Job& job);

    Grid clues_;
    History main_;
    std::optional<History> rival_;
    StepCount horizon_ = 0;
    bool indexing_ = false;
};

} // namespace lowbit
