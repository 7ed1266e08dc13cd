#pragma once

#include "core/program/submission.h"
#include "ui/source/solver_steps.h"

namespace lowbit {

/// Everything that is needed to record a solver in the background.
struct WatchRequest {
    /// The person waits for the whole recording before the first step is shown. Even a Python
    /// solver takes more steps in this time than anyone will look at.
    static constexpr std::chrono::seconds longestWait{3};

    struct Result {
        /// Holds the steps, or why the solver cannot run, or a sentence that says why it cannot be
        /// watched.
        std::variant<SolverSteps, NotRun, QString> outcome{};
        std::optional<Program> program{};
    };

    Submission submission{};
    std::optional<Program> program{}; ///< The submission, if it has been compiled already.
    /// The steps on the last puzzle are recorded. A solver for another board gets a test puzzle.
    std::vector<Grid> puzzles{};
    /// The steps that the solver printed on these puzzles while it was judged, if it printed any.
    std::optional<Replay> log{};

    /// Compiles the solver if needed, records it, and looks for the faulty lines.
    Result carryOut(const Cancelled& cancelled) const;
};

} // namespace lowbit
