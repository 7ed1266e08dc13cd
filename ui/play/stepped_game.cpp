#include "ui/play/stepped_game.h"

namespace lowbit {

void SteppedGame::apply(const Deduction& step) {
    for (const Candidate candidate : step.eliminations.list()) {
        if (game_.position.entries[candidate.cell])
            continue;
        if (incomplete_.contains(candidate.cell))
            listCandidates(game_, candidate.cell);
        incomplete_.erase(candidate.cell);
        strike(game_, candidate);
    }
    if (step.placement)
        setEntry(game_, step.placement->cell, step.placement->digit);
}

} // namespace lowbit
