#pragma once

#include "ui/board/scene.h"
#include "ui/verdict/diagnoser.h"

namespace lowbit {

/// The clues as they would be after a change, with what comes and what goes.
Scene previewScene(const Grid& clues, const Grid& proposed);

/// The clues, with a contradiction marked if one was found.
Scene cluesScene(const Givens& puzzle, const Diagnoser::Findings& findings);

/// Tints the cells in which solutions differ. Those without a digit list their possible ones.
void markUndecided(Scene& scene, const PerCell<DigitSet>& possible);

} // namespace lowbit
