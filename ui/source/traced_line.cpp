#include "ui/source/traced_line.h"

namespace lowbit {
namespace {

/// Returns the farthest step from `step` in this direction up to which all the `callers` keep
/// waiting for an inner call to return.
StepCount lastStepInside(const Recording& recording, StepCount step, Direction direction,
                         const std::vector<OpenCall>& callers, const Cancelled& cancelled) {
    while (!cancelled()) {
        const StepCount next = direction == Direction::Forward ? step + 1 : step - 1;
        if (next == 0 || next > recording.moves.size())
            break;
        const std::vector<OpenCall> calls = recording.callsAt(next);
        if (calls.size() <= callers.size() ||
            !std::equal(callers.begin(), callers.end(), calls.begin()))
            break;
        step = next;
    }
    return step;
}

} // namespace

std::optional<TracedLine> TracedLine::ofStep(const RecordedRun& run, StepCount step,
                                             const Cancelled& cancelled) {
    std::optional<LineTrace> trace = run.recorder.linesAround(run.recording, step, cancelled);
    if (!trace)
        return std::nullopt;
    const std::optional<LineTrace::Position> position = trace->positionOf(step);
    if (!position)
        return std::nullopt;
    return TracedLine{std::make_shared<const LineTrace>(std::move(*trace)), *position};
}

std::optional<TracedLine> TracedLine::nextInTrace(Direction direction, std::size_t deepest) const {
    const LineTrace::Position end = endOfTrace(direction).position;
    for (LineTrace::Position at = position; at != end;) {
        at = direction == Direction::Forward ? at + 1 : at - 1;
        if (trace->depthAt(at) <= deepest)
            return TracedLine{trace, at};
    }
    return std::nullopt;
}

TracedLine TracedLine::nextInRun(const RecordedRun& run, Direction direction, std::size_t deepest,
                                 const Cancelled& cancelled) const {
    for (TracedLine from = *this;;) {
        if (const std::optional<TracedLine> found = from.nextInTrace(direction, deepest))
            return *found;
        TracedLine end = from.endOfTrace(direction);
        const std::optional<TracedLine> next = end.inNextTrace(run, direction, deepest, cancelled);
        if (!next)
            return end;
        from = *next;
    }
}

TracedLine TracedLine::endOfTrace(Direction direction) const {
    return {trace, direction == Direction::Forward ? trace->size() - 1 : 0};
}

/// This line is at the end of its trace. The function returns a line of another trace, from which
/// nextInRun() can go on. It returns nothing if the run has no more lines in this direction.
std::optional<TracedLine> TracedLine::inNextTrace(const RecordedRun& run, Direction direction,
                                                  std::size_t deepest,
                                                  const Cancelled& cancelled) const {
    // The trace may begin after the line that took step(). It then covers the following step.
    const StepCount anchor = trace->positionOf(step()) ? step() : step() + 1;
    const std::optional<LineTrace::Position> anchorPosition = trace->positionOf(anchor);
    if (!anchorPosition || cancelled())
        return std::nullopt;

    // An inner call may take millions of steps. The recording shows where that call ends, so those
    // steps need no trace.
    if (std::vector<OpenCall> callers = trace->callsAt(position); callers.size() > deepest) {
        callers.resize(deepest);
        const StepCount last = lastStepInside(run.recording, step(), direction, callers, cancelled);
        if (last != step())
            return ofStep(run, last, cancelled);
    }
    std::optional<TracedLine> same = ofStep(run, anchor, cancelled);
    if (!same)
        return std::nullopt;
    // Positions are unsigned, so a position before the start of the new trace becomes very large.
    same->position += position - *anchorPosition;
    const bool goesFurther = same->position < same->trace->size() &&
                             same->position != same->endOfTrace(direction).position;
    return goesFurther ? same : std::nullopt;
}

} // namespace lowbit
