#pragma once

#include "core/judge/fault.h"
#include "core/replay/replay.h"
#include "core/search/trial.h"

namespace lowbit {

/// What the judge found.
struct Report {
    /// A program's time on one puzzle, beside the steps of our strategies.
    struct Timing {
        std::size_t number = 0; ///< In the suite, from 1.
        Grid puzzle{};
        Duration time{};
        std::vector<Trial> trials{};
    };
    /// The smallest input found for one kind of fault.
    struct Failure {
        Fault fault;
        std::size_t count = 0;          ///< Of the suite's puzzles that fail in this way.
        std::size_t number = 0;         ///< Of the first of them, from 1.
        std::optional<Replay> replay{}; ///< If the program printed its steps on that input.
    };
    static constexpr std::size_t mostTimings = 50;

    std::size_t passed = 0;
    std::size_t failed = 0;
    std::size_t skipped = 0; ///< Harder puzzles, after a run of timeouts.
    std::vector<Failure> failures{};
    /// Of the puzzles that passed, in their order. In a large suite, of the slowest.
    std::vector<Timing> timings{};
    /// Why the program could not be started, in which case there is nothing else.
    std::optional<QString> startError{};
};

} // namespace lowbit
