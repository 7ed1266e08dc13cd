#pragma once

#include "core/board/cancel.h"
#include "core/board/grid.h"

#include <span>
#include <vector>

namespace lowbit {

using SolutionCount = std::uint64_t;

/// The width of the vector code. Every path gives the same answers.
enum class VectorPath : std::uint8_t { Portable128, Avx2, Avx512 };

/// The paths that this processor runs, slowest first.
std::vector<VectorPath> availablePaths();
/// The fastest of them, unless LOWBIT_VECTOR_BITS in the environment caps the width.
VectorPath bestPath();

struct Answer {
    SolutionCount count = 0; ///< Never more than the limit.
    Grid solution{};         ///< The first one found, if any.

    friend bool operator==(const Answer&, const Answer&) = default;
};

struct SolveOptions {
    /// Counting stops here. 1 just solves, and 2 tells one solution from several.
    SolutionCount limit = 1;
    VectorPath path = bestPath();
    /// Once cancelled, the counts are only lower bounds.
    Cancelled cancelled = neverCancelled;
    /// Sees every solution, with its puzzle's position in the batch.
    std::function<void(std::size_t, const Grid&)> onSolution{};
};

/// Answers a batch, in its order, on the calling thread. A batch of a few hundred puzzles is many
/// times faster than as many single calls. Clashing clues simply have no solution.
std::vector<Answer> solveAll(std::span<const Grid> puzzles, const SolveOptions& options = {});

/// The counts alone, which come a little sooner where there are several solutions.
std::vector<SolutionCount> countAll(std::span<const Grid> puzzles, const SolveOptions& options);

Answer solve(const Grid& puzzle, SolutionCount limit = 1);

/// Counts one puzzle's solutions up to the options' limit. A long count is many times faster
/// without `onSolution`, as it then need not visit them.
SolutionCount countSolutions(const Grid& puzzle, const SolveOptions& options);

/// The clues of a unique puzzle that could each go, alone, and leave it unique.
CellSet redundantClues(const Grid& puzzle);

} // namespace lowbit
