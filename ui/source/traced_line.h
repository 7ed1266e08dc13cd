#pragma once

#include "core/board/direction.h"
#include "ui/source/solver_steps.h"

namespace lowbit {

/// One moment in the run of a learner's program: the line that has just run, within its trace.
///
/// A trace covers only a part of a long run. To get another part, the program must run again.
struct TracedLine {
    std::shared_ptr<const LineTrace> trace;
    LineTrace::Position position = 0;

    /// Runs the program again, and returns the line that took the step.
    static std::optional<TracedLine> ofStep(const RecordedRun& run, StepCount step,
                                            const Cancelled& cancelled);

    StepCount step() const { return trace->stepAt(position); }
    std::size_t depth() const { return trace->depthAt(position); }

    /// Returns the nearest line in this direction at which at most `deepest` calls are open.
    /// Returns nothing if the trace has no such line.
    std::optional<TracedLine> nextInTrace(Direction direction, std::size_t deepest) const;
    /// Like nextInTrace(), but runs the program again as often as needed. If the whole run has no
    /// such line, returns the first or the last line of the run.
    TracedLine nextInRun(const RecordedRun& run, Direction direction, std::size_t deepest,
                         const Cancelled& cancelled) const;

private:
    TracedLine endOfTrace(Direction direction) const;
    std::optional<TracedLine> inNextTrace(const RecordedRun& run, Direction direction,
                                          std::size_t deepest, const Cancelled& cancelled) const;
};

} // namespace lowbit
