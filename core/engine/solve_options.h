#pragma once

#include "core/board/cancel.h"
#include "core/board/grid.h"

#include <vector>

namespace lowbit {

using SolutionCount = std::uint64_t;

/// A "path" is a version of the vector engine's code for one vector width: 128, 256 or 512 bits.
/// Every path gives the same answers.
enum class VectorPath : std::uint8_t { Portable128, Avx2, Avx512 };

/// Returns the paths that this processor can run, slowest first.
std::vector<VectorPath> availablePaths();
/// Returns the fastest available path. The environment variable LOWBIT_VECTOR_BITS (128 or 256) can
/// limit its width.
VectorPath bestPath();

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

/// What the engine found for one puzzle.
template <typename GridType>
struct BasicAnswer {
    SolutionCount count = 0; ///< The number of solutions, but at most SolveOptions::limit.
    /// A solution, or an empty grid if there is none. If there are several, it may be any of them.
    GridType solution{};

    friend bool operator==(const BasicAnswer&, const BasicAnswer&) = default;
};
using Answer = BasicAnswer<Grid>;

} // namespace lowbit
