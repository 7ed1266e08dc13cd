#pragma once

// Solves any puzzle, whether it is a Sudoku or a Sukaku. The engine takes only clues, so a Sukaku
// is solved by a simple backtracking search, which is much slower.

#include "core/board/givens.h"
#include "core/engine/engine.h"

namespace lowbit {

Answer answerOf(const Givens& puzzle, const SolveOptions& options = {});
/// Returns the answers in the order of the puzzles. The ordinary puzzles go to the engine as one
/// batch.
std::vector<Answer> answersOf(std::span<const Givens> puzzles, const SolveOptions& options = {});

/// Returns only the numbers of solutions, which countAll() finds faster than whole answers.
std::vector<SolutionCount> countsOf(std::span<const Givens> puzzles, const SolveOptions& options);

} // namespace lowbit
