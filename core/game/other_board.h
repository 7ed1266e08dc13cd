#pragma once

#include "core/game/puzzle.h"

namespace lowbit {

/// Returns the same game on another board, for example with other rules or other regions. If the
/// size changes, only the title and the clues that fit are kept.
Puzzle onBoard(Puzzle game, const Board& board);

/// Returns the jigsaw in which the cell belongs to the region at this position.
Board withCellInRegion(const Board& jigsaw, Cell cell, int position);

} // namespace lowbit
