#pragma once

#include "core/search/moment.h"

#include <algorithm>

namespace lowbit {

/// The least and the greatest depth over some steps.
struct DepthRange {
    std::uint8_t least = std::numeric_limits<std::uint8_t>::max();
    std::uint8_t greatest = 0;

    static DepthRange of(std::size_t depth) {
        return {static_cast<std::uint8_t>(depth), static_cast<std::uint8_t>(depth)};
    }
    bool empty() const { return least > greatest; }
    void include(DepthRange other) {
        least = std::min(least, other.least);
        greatest = std::max(greatest, other.greatest);
    }
    friend bool operator==(const DepthRange&, const DepthRange&) = default;
};

/// What happens in a step, or in any of several.
struct StepEvents {
    enum Event : std::uint8_t {
        Placement = 1,
        Undo = 2,
        Guess = 4,
        DeadEnd = 8,
        OptionNext = 16,  ///< The pending node has an option left.
        FailureNext = 32, ///< It has none, so its call returns false.
        NodePicked = 64,  ///< A placement that does not fill the grid.
    };
    using Events = unsigned;

    Events events = 0;
    CellSet changed{};
    DepthRange calls{}; ///< Those that place or undo, counting from 0 at the outermost.

    /// Of the step that led to this search.
    static StepEvents of(const Step& step, const Search& after) {
        const bool placed = step.kind == Step::Kind::Place;
        const bool solved = after.outcome() == Outcome::Solved;
        const auto flag = [](bool happens, Event event) { return happens ? Events{event} : 0; };
        return {flag(placed, Placement) | flag(!placed, Undo) |
                    flag(placed && step.isGuess, Guess) | flag(after.atDeadEnd(), DeadEnd) |
                    flag(!after.pending().isExhausted(), OptionNext) |
                    flag(after.pending().isExhausted() && !solved, FailureNext) |
                    flag(placed && !solved, NodePicked),
                {step.cell},
                DepthRange::of(after.depth() - (placed ? 1 : 0))};
    }

    void include(const StepEvents& other) {
        events |= other.events;
        changed |= other.changed;
        calls.include(other.calls);
    }
};

/// A kind of step to look for: one that meets any of these conditions.
struct StepFilter {
    StepEvents::Events events = 0;
    CellSet changed{};
    /// A placement that brings the search to this depth, and only of `option` if there is one.
    std::optional<std::size_t> depthReached{};
    std::optional<Candidate> option{};
    /// A step by this call or by one further out.
    std::optional<std::size_t> outermostCalls{};

    /// Never false if one of the steps is such a step.
    bool mayBeAmong(const StepEvents& steps) const {
        return (events & steps.events) != 0 || changed.intersects(steps.changed) ||
               (outermostCalls && steps.calls.least <= *outermostCalls) ||
               (depthReached && (steps.events & StepEvents::Placement) != 0 &&
                steps.calls.least < *depthReached && *depthReached <= steps.calls.greatest + 1U);
    }

    bool matches(const Step& step, const Search& after) const {
        StepFilter conditions = *this;
        if (option && *option != Candidate{step.cell, step.digit})
            conditions.depthReached.reset();
        return conditions.mayBeAmong(StepEvents::of(step, after));
    }

    friend bool operator==(const StepFilter&, const StepFilter&) = default;
};

} // namespace lowbit
