#include "ui/source/solver_steps.h"

namespace lowbit {

bool RecordedRun::hasMistake() const {
    const Finding& finding = recording.replay.finding;
    if (blame || recording.end == Recording::End::Crashed)
        return true;
    if (finding.kind == Finding::Kind::Unfinished)
        return recording.end == Recording::End::Finished && finding.puzzleHasSolution;
    // A right program may print the solution and then undo it, so that is no mistake by itself.
    return finding.kind != Finding::Kind::Solved;
}

Grid RecordedRun::entriesAt(StepCount step) const {
    Grid entries;
    for (const LoggedSearch::Move move :
         std::span(recording.moves).first(std::min<std::size_t>(step, recording.moves.size()))) {
        const Cell cell = move.step().cell;
        if (!recording.replay.clues[cell])
            entries.set(cell, move.placed() ? std::optional(move.step().digit) : std::nullopt);
    }
    return entries;
}

} // namespace lowbit
