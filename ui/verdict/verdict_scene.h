#pragma once

#include "ui/board/scene.h"
#include "ui/verdict/diagnoser.h"

namespace lowbit {

/// Returns the clues as they would be after a change, with the added and the removed clues marked.
Scene previewScene(const Grid& clues, const Grid& proposed);

/// Returns the clues. If they have no solution, the cells that show why are marked.
Scene cluesScene(const Givens& puzzle, const Diagnoser::Findings& findings);

/// Tints the cells in which the solutions differ. Each such empty cell also shows its possible
/// digits.
void markUndecided(Scene& scene, const PerCell<DigitSet>& possible);

} // namespace lowbit
