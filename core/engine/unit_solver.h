#pragma once

// The unit solver solves a puzzle on any board, and also a Sukaku. engine.h passes such puzzles to
// it. It has two searches. Backtracking takes very quick steps, and finishes most puzzles in
// microseconds. But on a large or sparse grid, one early wrong guess can cost it hours. Clause
// learning takes slower steps, and does not get lost in that way.
//
// The algorithm:
// 1. Place the clues. For each digit, keep a mask of the cells that can still take it.
// 2. Propagate: place naked and hidden singles, remove locked candidates, and on a jigsaw apply
//    the law of leftovers.
// 3. If the grid is full, record the solution and backtrack. At a dead end, backtrack.
// 4. Otherwise guess, if possible in a cell with two candidates. Repeat from step 2.
// 5. After many dead ends without a solution, backtracking is "lost", and clause learning helps:
//    a. If at most two solutions are wanted, clause learning does the rest of the work.
//    b. Otherwise it says which branches have no solution, and finds a solution in the next branch
//       that has one. Backtracking walks to that solution, and goes on counting from there.
//
//     clues ---> propagate ---+--- stalled ---> guess ------------------> propagate again
//                             +--- full ------> record ---+
//                             +--- dead end --------------+--> backtrack --> propagate again
//                                      |
//                                      +--- too often ---> clause learning
//
//     File             Its job
//     ---------------  --------------------------------------------------------------------
//     unit_solver.cpp  The loop above
//     unit_mask.h      The units of a cell, with the hidden units of a windoku
//     bitboard.h       A set of cells, in as few words as the board needs
//     board_tables.h   The units, the peers and a jigsaw's leftovers as bitboards
//     partial_grid.h   Propagation, with unit_counts.h to find hidden singles
//     backtracker.h    Guessing and backtracking
//     trail.h          The puzzle as variables and clauses, and their propagation
//     clause_search.h  Clause learning
//     work_budget.h    Lets a caller limit the work, in the same way on every machine

#include "core/board/givens.h"
#include "core/engine/solve_options.h"

namespace lowbit {

/// Solves a puzzle on any board. `index` is the puzzle's position in the caller's list of puzzles.
/// It is only passed on to `options.onSolution`. The solutions come in the same order on every
/// platform.
Answer solveByUnits(const Givens& puzzle, std::size_t index, const SolveOptions& options);

/// Returns, for each cell, the digits that it holds in at least one solution. The puzzle must have
/// a solution. If it is cancelled, some digits are missing.
PerCell<DigitSet> possibleDigitsByUnits(const Givens& puzzle, const Cancelled& cancelled);

/// Returns whether the board has a solution without any clues. Only a jigsaw can fail this test.
/// If it is cancelled, the answer is true.
bool hasSolutions(const Board& board, const Cancelled& cancelled = neverCancelled);

} // namespace lowbit
