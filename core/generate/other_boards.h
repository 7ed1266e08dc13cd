#pragma once

#include "core/board/cancel.h"
#include "core/board/random.h"
#include "core/board/symmetry.h"

namespace lowbit {

/// Returns a random solution of the board. With `drawsRegions`, the solution is on a new jigsaw of
/// the same size. Returns nothing if it is cancelled, or if the board has no solution.
std::optional<Grid> randomSolution(const Board& board, bool drawsRegions, Random& random,
                                   const Cancelled& cancelled);

/// Returns the cells that come before their partner in the symmetry, or are their own partner. A
/// cell and its partner are cleared together, so only the first of the two is listed.
std::vector<Cell> removableCells(const Board& board, Symmetry symmetry);

/// Removes the digits of a full grid in a random order, as long as the hints can still solve it
/// (see pathFrom()). So the puzzle has one solution. Returns nothing if it is cancelled.
std::optional<Grid> puzzleForHints(Grid solution, Symmetry symmetry, Random& random,
                                   const Cancelled& cancelled);

} // namespace lowbit
