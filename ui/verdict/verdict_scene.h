#pragma once

#include "ui/board/scene.h"
#include "ui/verdict/diagnoser.h"

namespace lowbit {

/// Returns a scene of the board that previews the change from `clues` to `proposed`. The added and
/// the removed clues are marked.
Scene previewScene(const Grid& clues, const Grid& proposed);

/// Returns a scene of the board with the puzzle's clues. If the clues have no solution, the cells
/// that show why are marked.
Scene cluesScene(const Givens& puzzle, const Diagnoser::Findings& findings);

/// Colours the cells whose digit is not the same in all solutions. If such a cell is empty, it also
/// shows its possible digits.
void markUndecided(Scene& scene, const PerCell<DigitSet>& possible);

} // namespace lowbit
