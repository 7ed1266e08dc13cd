#pragma once

#include "core/board/board.h"

namespace lowbit::unit_solver {

/// A set of units, with one bit for each unit.
using UnitMask = std::uint64_t;
static_assert(Board::mostUnits <= 64);

/// Returns the units of the cell. The bits follow Board::units(), and after them come the five
/// "hidden" units of a windoku.
///
///     e c c c e d d d e      Rows 2 to 4 hold every digit three times. Their two windows (.) hold
///     a . . . a . . . a      every digit twice. So the nine cells `a` hold every digit once, and
///     a . . . a . . . a      they form a unit. The same is true of `b`, `c` and `d`, and then
///     a . . . a . . . a      also of the remaining cells `e`.
///     e c c c e d d d e
///     b . . . b . . . b
///     b . . . b . . . b
///     b . . . b . . . b
///     e c c c e d d d e
inline UnitMask unitMaskOf(const Board& board, Cell cell) {
    UnitMask mask = 0;
    for (const Unit unit : board.unitsOf(cell))
        mask |= UnitMask{1} << board.indexOf(unit);
    const int row = cell.row();
    const int column = cell.column();
    if (board.rules() == Rules::Windoku && (row % 4 == 0 || column % 4 == 0)) {
        const int hidden = row % 4 != 0 ? row / 4 : column % 4 != 0 ? 2 + column / 4 : 4;
        mask |= UnitMask{1} << (std::ssize(board.units()) + hidden);
    }
    return mask;
}

} // namespace lowbit::unit_solver
