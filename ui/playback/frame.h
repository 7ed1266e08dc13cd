#pragma once

// The messages between the window and the search's worker thread. The window sends a Request, and
// the worker answers with a Frame.
//
// The worker computes the steps of each search before they are shown, and records them in a
// History. This is called "indexing". Only a step that has been indexed can be shown.
//
// The "primary" search is the one that the user watches. Its "rivals" are searches with other
// strategies, which the Compare view runs on the same puzzle. An "override" is a cell or digit that
// the user chose in place of the strategy.

#include "core/search/history.h"
#include "core/search/lines.h"

#include <QMetaType>

namespace lowbit {

/// Returns the digits that a Sukaku excludes from each cell of the search's puzzle.
inline PerCell<DigitSet> excludedIn(const Search& search) {
    PerCell<DigitSet> excluded;
    const Board board = search.board();
    for (const Cell cell : board.cells())
        if (const DigitSet digits = search.masks().excludedFrom(cell); !digits.empty())
            excluded[cell] = digits;
    return excluded;
}

/// How far a search has been indexed.
struct Progress {
    Strategy strategy = Strategy::Mrv;
    StepCount length = 0; ///< The number of steps indexed so far.
    StepCount placements = 0;
    Outcome outcome = Outcome::Searching;
    /// An estimate of how much of the search tree has been explored, from 0 to 1.
    double shareExplored = 0;

    static Progress of(const Search& search) {
        return {search.strategy(), search.steps(), search.placements(), search.outcome()};
    }
    /// Returns whether the search has been indexed to its end.
    bool complete() const { return outcome != Outcome::Searching; }
};

/// One search at one step, together with how far that search has been indexed.
struct Snapshot {
    Moment moment;
    Progress progress;
};

/// The range of steps that the timeline shows, and the number of columns that it draws them in.
struct Viewport {
    StepCount first = 0;
    StepCount last = endlessSteps;
    std::size_t columns = 0;

    friend bool operator==(const Viewport&, const Viewport&) = default;
};

/// The data that the timeline draws for one search: its depth over the indexed part of a viewport.
struct Profile {
    /// The guesses that are on the board at one step, oldest first.
    struct Sample {
        StepCount step = 0;
        std::vector<Candidate> guesses{};
    };

    StepCount first = 0;
    StepCount last = 0;
    std::vector<Depths> depths{}; ///< The depths for each column of the viewport.
    Strategy strategy = Strategy::Mrv;
    /// Samples at evenly spaced steps. The chart uses them to label the guesses that stay on the
    /// board for many steps.
    std::vector<Sample> samples{};
};

/// A move to the nearest step that matches a filter, such as "the next dead end".
struct Jump {
    StepFilter filter;
    Direction direction;
    /// Whether the jump ends one step before the matching step. The window explains the step that
    /// comes next, so it then explains the matching step.
    bool stopsBefore = false;
};

/// Asks the worker to stop at the first breakpoint between the step `from` and the requested step.
struct BreakpointScan {
    StepFilter filter;
    Direction direction;
    StepCount from;
};

/// Everything that the window wants to see in its next frame.
struct Request {
    /// The request number. It tells PlaybackState whether the user has given another command since
    /// this request was made.
    std::uint64_t number = 0;
    StepCount step = 0;
    std::vector<Strategy> rivals{};    ///< Other strategies to run on the same puzzle, for Compare.
    std::vector<Override> overrides{}; ///< The user's choices that steer the primary search.
    std::optional<Jump> jump{};        ///< The jump starts from `step`.
    std::optional<BreakpointScan> breakpoints{}; ///< Never set together with `jump`.
    std::optional<Viewport> viewport{};          ///< Asks for Frame::profiles.
    std::optional<Branch> branch{}; ///< A failed branch to open. Asks for Frame::failure.
};

/// The worker's answer to a request.
struct Frame {
    /// The result of looking for the request's jump or breakpoints.
    enum class Match : std::uint8_t {
        None,    ///< No step matches, or the request has no jump and no breakpoints.
        Pending, ///< The jump cannot be answered until more steps are indexed.
        Found,   ///< The frame shows the matching step.
    };

    Request request;
    /// The step that is shown. It is earlier than the requested step if the requested step is not
    /// indexed yet. All the searches are shown at this step, except that a shorter search stays at
    /// its end.
    StepCount step = 0;
    Snapshot primary; ///< The search that was loaded.
    std::vector<Snapshot> rivals{};
    /// Element i is the progress of the primary search with only the first i overrides. It shows
    /// how many placements override i cost or saved.
    std::vector<Progress> unsteered{};
    /// One profile for each of searches(). Empty unless the request has a viewport.
    std::vector<Profile> profiles{};
    std::optional<FailedBranch> failure{}; ///< What happened inside the request's failed branch.
    Match match = Match::None;

    Board board() const { return primary.moment.search().board(); }
    /// Returns the primary search and its rivals, sorted by strategy.
    std::vector<const Snapshot*> searches() const {
        std::vector<const Snapshot*> all{&primary};
        for (const Snapshot& rival : rivals)
            all.push_back(&rival);
        std::ranges::sort(all, {}, [](const Snapshot* one) { return one->progress.strategy; });
        return all;
    }
    /// Returns the last step that has been indexed in any of the searches.
    StepCount lastIndexedStep() const {
        StepCount longest = primary.progress.length;
        for (const Snapshot& rival : rivals)
            longest = std::max(longest, rival.progress.length);
        return longest;
    }
    /// Returns whether the primary search and all its rivals have been indexed to their ends.
    bool complete() const {
        return primary.progress.complete() &&
               std::ranges::all_of(rivals, &Progress::complete, &Snapshot::progress);
    }
};

} // namespace lowbit
