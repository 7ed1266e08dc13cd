#include "core/recording/recorder.h"

namespace lowbit {

std::variant<Recorder, RecordingError> Recorder::of(const Program&, const Cancelled&) {
    return RecordingError{};
}
std::variant<Recording, RecordingError> Recorder::record(std::span<const Grid>,
                                                         const Cancelled&) const {
    return RecordingError{};
}
std::optional<LineTrace> Recorder::linesAround(const Recording&, StepCount,
                                               const Cancelled&) const {
    return {};
}
SourceLine Recording::lineOf(StepCount) const {
    return 0;
}
std::vector<OpenCall> Recording::callsAt(StepCount) const {
    return {};
}
StepCount Recording::placements() const {
    return 0;
}
LineTrace::Position LineTrace::size() const {
    return 0;
}
SourceLine LineTrace::lineAt(Position) const {
    return 0;
}
StepCount LineTrace::stepAt(Position) const {
    return 0;
}
std::size_t LineTrace::depthAt(Position) const {
    return 0;
}
std::optional<LineTrace::Position> LineTrace::positionOf(StepCount) const {
    return {};
}
std::vector<OpenCall> LineTrace::callsAt(Position) const {
    return {};
}
std::vector<Variable> LineTrace::variablesAt(Position, std::size_t) const {
    return {};
}

} // namespace lowbit
