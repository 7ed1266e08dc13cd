#pragma once

#include "core/board/arrangement.h"
#include "core/board/random.h"

namespace lowbit {

/// Returns a random arrangement that suits the board. Rows and columns can be reordered freely only
/// under the classic rules. Under other rules, the board is only mirrored or transposed.
Arrangement randomArrangement(Random& random, const Board& board = {});

/// Returns the puzzle with its rows, columns and digits rearranged at random. It looks different,
/// but it is solved by the same deductions.
inline Grid shuffled(const Grid& grid, Random& random) {
    return randomArrangement(random, grid.board())(grid);
}

} // namespace lowbit
