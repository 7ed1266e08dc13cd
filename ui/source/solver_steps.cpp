#include "ui/source/solver_steps.h"

namespace lowbit {

bool RecordedRun::hasMistake() const {
    const bool wasCutShort =
        recording.end == Recording::End::TimedOut || recording.end == Recording::End::TooLong;
    return blame || (!recording.answersRightly && !wasCutShort);
}

Grid RecordedRun::entriesAt(StepCount step) const {
    Grid entries(recording.replay.clues.board());
    for (const LoggedSearch::Move move :
         std::span(recording.moves).first(std::min<std::size_t>(step, recording.moves.size()))) {
        const Cell cell = move.step().cell;
        if (!recording.replay.clues[cell])
            entries.set(cell, move.placed() ? std::optional(move.step().digit) : std::nullopt);
    }
    return entries;
}

} // namespace lowbit
