#pragma once

// Solves any puzzle, whether it is a Sudoku or a Sukaku. The engine takes only clues, so a Sukaku
// is solved by a simple backtracking search, which is much slower.

#include "core/board/givens.h"
#include "core/engine/engine.h"

namespace lowbit {

Answer answerOf(const Givens& puzzle, const SolveOptions& options = {});
/// Returns the answers in the order of the puzzles. All ordinary puzzles are passed to the engine
/// in one call, which is faster than one call for each.
std::vector<Answer> answersOf(std::span<const Givens> puzzles, const SolveOptions& options = {});

/// Returns the number of solutions of each puzzle, up to `options.limit`. This is faster than
/// answersOf() for puzzles with many solutions.
std::vector<SolutionCount> countsOf(std::span<const Givens> puzzles, const SolveOptions& options);

} // namespace lowbit
