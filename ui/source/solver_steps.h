#pragma once

#include "core/blame/blame.h"

namespace lowbit {

/// A recording of a learner's program, with everything that Watch mode needs to explain it.
struct RecordedRun {
    Recorder recorder;
    Recording recording;
    std::optional<Blame> blame{};

    /// Returns how many steps Watch mode can play. It cannot play a step that is illegal.
    StepCount playableSteps() const { return recording.replay.loggedSearch->moves.size(); }
    /// Returns whether the run went wrong. A run that is only slow has no mistake.
    bool hasMistake() const;
    /// Returns the digits that the program has on the board after any step, even an illegal step.
    Grid entriesAt(StepCount step) const;
};

/// The steps of a learner's solver, as the panel "My Solver" hands them to Watch mode.
struct SolverSteps {
    Replay replay{};
    /// This is null if the steps come from a log, which is a list of steps that the solver printed.
    std::shared_ptr<const RecordedRun> run{};
    /// Says why a log is shown in place of a recording. It may be empty.
    QString remark{};
};

} // namespace lowbit
