#pragma once

#include "core/search/moment.h"

#include <algorithm>

namespace lowbit {

/// The least and the greatest depth during a range of steps. It starts as an empty range.
struct DepthRange {
    std::uint8_t least = std::numeric_limits<std::uint8_t>::max();
    std::uint8_t greatest = 0;

    static DepthRange of(std::size_t depth) {
        // Only the last step on an empty 16 by 16 board reaches the depth 256.
        const auto stored = static_cast<std::uint8_t>(std::min<std::size_t>(depth, 255));
        return {stored, stored};
    }
    bool empty() const { return least > greatest; }
    void include(DepthRange other) {
        least = std::min(least, other.least);
        greatest = std::max(greatest, other.greatest);
    }
    friend bool operator==(const DepthRange&, const DepthRange&) = default;
};

/// A summary of what happens in one step of the recursive solve() that is shown in search.cpp.
/// include() merges summaries, and the result then tells what happens in at least one of the steps.
struct StepEvents {
    enum Event : std::uint8_t {
        Placement = 1,
        Undo = 2,
        Guess = 4,          ///< The step is a placement that is a guess.
        DeadEnd = 8,        ///< After the step, the search is at a dead end.
        CandidateNext = 16, ///< After the step, the innermost call has a candidate left to try.
        FailureNext = 32,   ///< After the step, no candidate is left, so solve() returns false.
        NodeChosen = 64,    ///< The step is a placement, and the grid is not full after it.
        Solution = 128,     ///< After the step, the grid is a solution.
    };
    using Events = unsigned; ///< Any number of Event flags, combined with `|`.

    Events events = 0;
    CellSet changed{}; ///< The cells that are filled or emptied.
    /// The depths of the calls of solve() that place or undo. The outermost call has depth 0.
    DepthRange calls{};

    /// Returns the summary of one step. `after` is the search just after that step.
    static StepEvents of(const Step& step, const Search& after) {
        StepEvents single;
        single.include(step, after);
        return single;
    }

    void include(const Step& step, const Search& after) {
        const bool placed = step.kind == Step::Kind::Place;
        const bool solved = after.atSolution();
        const auto flag = [](bool happens, Event event) { return happens ? Events{event} : 0; };
        events |= flag(placed, Placement) | flag(!placed, Undo) |
                  flag(placed && step.isGuess, Guess) | flag(after.atDeadEnd(), DeadEnd) |
                  flag(!after.pending().isExhausted(), CandidateNext) |
                  flag(after.pending().isExhausted() && !solved, FailureNext) |
                  flag(placed && !solved, NodeChosen) | flag(solved, Solution);
        changed.insert(step.cell);
        calls.include(DepthRange::of(after.depth() - (placed ? 1 : 0)));
    }
    void include(const StepEvents& other) {
        events |= other.events;
        changed |= other.changed;
        calls.include(other.calls);
    }
};

/// Describes the steps to look for. A step matches if it meets at least one of the conditions.
struct StepFilter {
    StepEvents::Events events = 0; ///< Matches a step that has any of these events.
    CellSet changed{};             ///< Matches a step that fills or empties any of these cells.
    /// Matches a placement that brings the search to this depth.
    std::optional<std::size_t> depthReached{};
    /// If this is set, `depthReached` matches only a placement of this candidate.
    std::optional<Candidate> candidate{};
    /// Matches a step that is taken by a call of solve() at this depth or a smaller depth.
    std::optional<std::size_t> maxCallDepth{};

    /// Tests a summary of several steps. False means that none of the steps matches. True means
    /// that a step may match, and the caller has to look at each step to be sure.
    bool mayBeAmong(const StepEvents& steps) const {
        return (events & steps.events) != 0 || changed.intersects(steps.changed) ||
               (maxCallDepth && steps.calls.least <= *maxCallDepth) ||
               (depthReached && (steps.events & StepEvents::Placement) != 0 &&
                steps.calls.least < *depthReached && *depthReached <= steps.calls.greatest + 1U);
    }

    /// Returns whether the step matches. `after` is the search just after that step.
    bool matches(const Step& step, const Search& after) const {
        StepFilter conditions = *this;
        if (candidate && *candidate != Candidate{step.cell, step.digit})
            conditions.depthReached.reset();
        return conditions.mayBeAmong(StepEvents::of(step, after));
    }

    friend bool operator==(const StepFilter&, const StepFilter&) = default;
};

} // namespace lowbit
