#pragma once

#include "core/board/givens.h"
#include "core/engine/solve_options.h"

namespace lowbit {

/// Solves a puzzle on any board, knowing only the board's units. `index` is the puzzle's position in
/// the caller's list of puzzles. It is only passed on to `options.onSolution`.
Answer solveByUnits(const Givens& puzzle, std::size_t index, const SolveOptions& options);

} // namespace lowbit
