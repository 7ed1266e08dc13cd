#pragma once

#include "core/blame/blame.h"
#include "core/judge/fault.h"
#include "core/program/submission.h"
#include "core/replay/replay.h"
#include "core/search/trial.h"

namespace lowbit {

/// The results of testing a user's solver program on a list of puzzles, the "suite".
struct Report {
    /// The program's time on one puzzle, and the steps that Lowbit's strategies take on it.
    struct Timing {
        std::size_t number = 0; ///< The puzzle's number in the suite, counting from 1.
        Grid puzzle{};
        Duration time{};
        std::vector<Trial> trials{};
    };
    /// The smallest input found for one kind of fault.
    struct Failure {
        Fault fault;
        std::size_t count = 0;  ///< How many of the suite's puzzles fail in this way.
        std::size_t number = 0; ///< The number of the first such puzzle, counting from 1.
        /// The steps that the program printed while it worked on that input, if it printed any.
        std::optional<Replay> replay{};
        /// The lines of the source that most likely cause the fault, if Lowbit has found any.
        std::optional<Blame> blame{};
        /// True for timeouts that happened only on hard puzzles. They show no mistake.
        bool isOnlySlow = false;

        /// Returns the lines of the blame, or else the line of an uncaught error.
        std::vector<SourceLine> sourceLines() const {
            if (blame && !blame->lines.empty())
                return blame->lines;
            return fault.error && fault.error->line != 0 ? std::vector{fault.error->line}
                                                         : std::vector<SourceLine>();
        }
    };
    enum class Verdict : std::uint8_t {
        Accepted,
        TooSlow, ///< Every answer given was right, and only hard puzzles ran out of time.
        Wrong,
        NotRun,
    };
    static constexpr std::size_t mostTimings = 50;

    std::size_t passed = 0;
    std::size_t failed = 0;
    /// How many puzzles at the end of the suite were not tried, because the program had run out of
    /// time on several consecutive puzzles.
    std::size_t skipped = 0;
    std::vector<Failure> failures{}; ///< A failure that is only slow comes last.
    /// The times of the puzzles that passed, in the suite's order. Only the slowest `mostTimings`
    /// are kept.
    std::vector<Timing> timings{};
    /// The first hard puzzle that ran out of time. It is set only if the verdict is TooSlow.
    std::optional<Timing> firstTooHard{};
    /// The program that was judged. It is empty if the solver could not be run.
    std::optional<Program> program{};
    /// Why the solver could not be run. If this is set, the rest of the report is empty.
    std::optional<NotRun> notRun{};

    Verdict verdict() const {
        if (notRun)
            return Verdict::NotRun;
        if (failed == 0)
            return Verdict::Accepted;
        return !failures.empty() && std::ranges::all_of(failures, &Failure::isOnlySlow)
                   ? Verdict::TooSlow
                   : Verdict::Wrong;
    }
};

} // namespace lowbit
