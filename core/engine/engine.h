#pragma once

// The engine is Lowbit's fast solver. It finds and counts solutions, and explains nothing.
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
//     engine.cpp        Chooses the vector width, and chooses how to count
//     lanes.h           The vector types, and how candidates are stored (read this first)
//     lane_solver.h     The loop above, with guessing and backtracking
//     propagation.h     The sweep
//     survey.h          The survey, and the check of a full grid
//     sizes.h           Counts the candidates of a cell in every lane
//     transposition.h   Copies one lane's puzzle into and out of the vectors
//     paths.h, path_*   Compile the vector code once for each vector width
//     band_count.h      Counts very many solutions, using triads.h and band_ways.h

#include "core/board/cancel.h"
#include "core/board/grid.h"

#include <span>
#include <vector>

namespace lowbit {

using SolutionCount = std::uint64_t;

/// A "path" is a version of the engine's code for one vector width: 128, 256 or 512 bits. Every
/// path gives the same answers.
enum class VectorPath : std::uint8_t { Portable128, Avx2, Avx512 };

/// Returns the paths that this processor can run, slowest first.
std::vector<VectorPath> availablePaths();
/// Returns the fastest available path. The environment variable LOWBIT_VECTOR_BITS (128 or 256) can
/// limit its width.
VectorPath bestPath();

/// What the engine found for one puzzle.
struct Answer {
    SolutionCount count = 0; ///< The number of solutions, but at most SolveOptions::limit.
    /// A solution, or an empty grid if there is none. If there are several, it may be any of them.
    Grid solution{};

    friend bool operator==(const Answer&, const Answer&) = default;
};

/// How far to count, and how to follow or stop the work.
struct SolveOptions {
    /// The engine stops at this many solutions of a puzzle. Use 1 just to solve it, and 2 to learn
    /// whether its solution is unique.
    SolutionCount limit = 1;
    VectorPath path = bestPath();
    /// The engine stops early once this returns true. The counts are then only lower bounds.
    Cancelled cancelled = neverCancelled;
    /// If set, this is called for every solution found, with the index of the puzzle in the batch.
    std::function<void(std::size_t, const Grid&)> onSolution{};
    /// The most threads that countAll() and countSolutions() may use for a long count, including
    /// the calling thread. With more than 1, `cancelled` may be called from several threads.
    unsigned threads = 1;
};

/// Solves a batch of puzzles on the calling thread, and returns the answers in the same order. A
/// batch of a few hundred puzzles is many times faster than one call for each puzzle. A puzzle
/// whose clues clash has no solution; it is not an error.
std::vector<Answer> solveAll(std::span<const Grid> puzzles, const SolveOptions& options = {});

/// Returns each puzzle's number of solutions, up to the limit. This is faster than solveAll() for
/// puzzles with several solutions, and far faster for puzzles with very many.
std::vector<SolutionCount> countAll(std::span<const Grid> puzzles, const SolveOptions& options);

/// Solves one puzzle, and counts its solutions up to `limit`.
Answer solve(const Grid& puzzle, SolutionCount limit = 1);

/// Returns one puzzle's number of solutions, up to the limit. A long count is many times faster
/// without `onSolution`, because the engine then need not build each solved grid.
SolutionCount countSolutions(const Grid& puzzle, const SolveOptions& options);

/// Returns each clue that could be removed, on its own, without giving the puzzle a second
/// solution. The puzzle must have exactly one solution.
CellSet redundantClues(const Grid& puzzle);

} // namespace lowbit
