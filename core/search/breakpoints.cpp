#include "core/search/breakpoints.h"

namespace lowbit {
namespace {

/// Returns the events (see step_filter.h) that make this line of the listing run. The line runs
/// during a step if the step has at least one of these events.
StepEvents::Events eventsThatRun(Phase phase) {
    switch (phase) {
    case Phase::Start:
        return 0;
    case Phase::Place:
    case Phase::Recurse:
    case Phase::Choose:
    case Phase::Check:
        return StepEvents::Placement;
    case Phase::Mask:
        return StepEvents::NodeChosen;
    case Phase::Loop:
        return StepEvents::CandidateNext | StepEvents::FailureNext;
    case Phase::Lowbit:
        return StepEvents::CandidateNext;
    case Phase::Undo:
    case Phase::Drop:
        return StepEvents::Undo;
    case Phase::Fail:
        break;
    }
    return StepEvents::FailureNext;
}

} // namespace

StepFilter Breakpoints::stepFilter() const {
    StepFilter filter{deadEnds ? StepEvents::Events{StepEvents::DeadEnd} : 0, cells, depth};
    for (std::size_t line = 0; line < lines.size(); ++line)
        filter.events |= lines.test(line) ? eventsThatRun(static_cast<Phase>(line)) : 0;
    return filter;
}

bool Breakpoints::stopAt(const Moment& moment, Phase phase) const {
    if (hasLine(phase) || (phase == Phase::Fail && deadEnds && moment.search().atDeadEnd()))
        return true;
    const std::optional<Step> step = moment.lastStep();
    return step && (phase == Phase::Place || phase == Phase::Undo) &&
           StepFilter{.changed = cells, .depthReached = depth}.matches(*step, moment.search());
}

} // namespace lowbit
