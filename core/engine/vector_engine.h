#pragma once

// The vector engine solves puzzles on the classic board. engine.h passes such puzzles to it.
//
// Its speed comes from vector (SIMD) instructions, which apply one operation to 8, 16 or 32 numbers
// at once. Each of these numbers lies in a "lane" of a vector register. The engine gives each lane
// a different puzzle, so callers gain most by passing many puzzles in one call.
//
// The algorithm:
// 1. Load a puzzle into each lane, as a mask of candidates for each cell.
// 2. Sweep: in all lanes at once, remove the candidates that singles and locked candidates rule
//    out. (propagation.h explains locked candidates.)
// 3. Survey: find which lanes are full, which are at a dead end, and where each lane would guess.
// 4. A full lane checks its grid and records the solution. If more are wanted, it backtracks.
// 5. A lane at a dead end backtracks. With no guess left to undo, it loads the next puzzle.
// 6. A lane that has stalled (the sweep no longer removes candidates) guesses a digit.
// 7. Repeat from step 2 until no lane has a puzzle.
//
//     load ---> sweep ---> survey ---+--- still changing ---------------------> sweep again
//      ^                             +--- stalled ----> guess ----------------> sweep again
//      |                             +--- full -------> record ---+
//      |                             +--- dead end ---------------+--> backtrack --> sweep again
//      |                                                                   |
//      +------------------------ no guess left to undo --------------------+
//
// A puzzle with very many solutions is counted by another method, which does not build each solved
// grid.
//
//     File              Its job
//     ----------------  -------------------------------------------------------------------
//     vector_engine.cpp Chooses the vector width, and chooses how to count
//     lanes.h           The vector types, and how candidates are stored (read this first)
//     lane_solver.h     The loop above, with guessing and backtracking
//     propagation.h     The sweep
//     survey.h          The survey, and the check of a full grid
//     sizes.h           Counts the candidates of a cell in every lane
//     transposition.h   Copies one lane's puzzle into and out of the vectors
//     paths.h, path_*   Compile the vector code once for each vector width
//     band_count.h      Counts very many solutions, using triads.h and band_ways.h

#include "core/engine/solve_options.h"

namespace lowbit::classic {

using Answer = BasicAnswer<Grid>;

// engine.h describes these functions. A caller that has millions of classic grids saves time by
// passing them here directly.
std::vector<Answer> solveAll(std::span<const Grid> puzzles, const SolveOptions& options = {});
std::vector<SolutionCount> countAll(std::span<const Grid> puzzles, const SolveOptions& options);
SolutionCount countSolutions(const Grid& puzzle, const SolveOptions& options);

} // namespace lowbit::classic
