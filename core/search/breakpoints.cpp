#include "core/search/breakpoints.h"

namespace lowbit {
namespace {

/// A step runs the line if one of these happens in it.
Happenings::Events eventsThatRun(Phase phase) {
    switch (phase) {
    case Phase::Start:
        return 0;
    case Phase::Place:
    case Phase::Recurse:
    case Phase::Choose:
    case Phase::Check:
        return Happenings::Placement;
    case Phase::Mask:
        return Happenings::NodePicked;
    case Phase::Loop:
        return Happenings::OptionNext | Happenings::FailureNext;
    case Phase::Lowbit:
        return Happenings::OptionNext;
    case Phase::Undo:
    case Phase::Drop:
        return Happenings::Undo;
    case Phase::Fail:
        break;
    }
    return Happenings::FailureNext;
}

} // namespace

Landmark Breakpoints::landmark() const {
    Landmark landmark{deadEnds ? Happenings::Events{Happenings::DeadEnd} : 0, cells, depth};
    for (std::size_t line = 0; line < lines.size(); ++line)
        landmark.events |= lines.test(line) ? eventsThatRun(static_cast<Phase>(line)) : 0;
    return landmark;
}

bool Breakpoints::stopAt(const Moment& moment, Phase phase) const {
    if (hasLine(phase) || (phase == Phase::Fail && deadEnds && moment.search().atDeadEnd()))
        return true;
    const std::optional<Step> step = moment.lastStep();
    return step && (phase == Phase::Place || phase == Phase::Undo) &&
           Landmark{.changed = cells, .depthReached = depth}.matches(*step, moment.search());
}

} // namespace lowbit
