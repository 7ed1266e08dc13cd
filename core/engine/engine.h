#pragma once

// The engine is Lowbit's fast solver. It finds and counts solutions, and explains nothing. It has
// two parts, and these functions choose between them:
//
//     vector_engine.h   Solves many classic puzzles at once, with vector instructions
//     unit_solver.h     Solves one puzzle at a time, on any board, and also solves a Sukaku
//
// A puzzle whose clues clash, or whose regions have a fault, has no solution. It is not an error.

#include "core/board/givens.h"
#include "core/engine/solve_options.h"

namespace lowbit {

/// Solves one puzzle, and counts its solutions up to `limit`. The puzzle can be a plain Grid.
Answer solve(const Givens& puzzle, SolutionCount limit = 1);
Answer answerOf(const Givens& puzzle, const SolveOptions& options = {});

/// Solves a batch of puzzles on the calling thread, and returns the answers in the same order. On
/// the classic board, a batch of a few hundred puzzles is many times faster than one call for each.
std::vector<Answer> solveAll(std::span<const Grid> puzzles, const SolveOptions& options = {});
std::vector<Answer> answersOf(std::span<const Givens> puzzles, const SolveOptions& options = {});

/// Returns each puzzle's number of solutions, up to the limit. On the classic board, this is faster
/// than solveAll() for puzzles with several solutions, and far faster for puzzles with very many.
std::vector<SolutionCount> countAll(std::span<const Grid> puzzles, const SolveOptions& options);
std::vector<SolutionCount> countsOf(std::span<const Givens> puzzles, const SolveOptions& options);

/// Returns one puzzle's number of solutions, up to the limit. A long count is many times faster
/// without `onSolution`, because the engine then need not build each solved grid.
SolutionCount countSolutions(const Givens& puzzle, const SolveOptions& options);

/// Returns each clue that could be removed, on its own, without giving the puzzle a second
/// solution. The puzzle must have exactly one solution. Returns no cells if it is cancelled.
CellSet redundantClues(const Grid& puzzle, const Cancelled& cancelled = neverCancelled);

} // namespace lowbit
