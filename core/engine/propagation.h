#pragma once

// The "sweep" removes the candidates that singles and locked candidates (the rule below) rule out.
// It uses vector instructions and no `if`, so it works on many puzzles at once. Each puzzle has its
// own "lane" of the vectors (see lanes.h).
//
// A band is three boxes side by side. Its three rows ("lines") cross its boxes in nine triads of
// three cells each. Here one triad is marked T, the rest of its line -, and the rest of its box +:
//
//              box 0     box 1     box 2
//     line 0   T T T  |  - - -  |  - - -
//     line 1   + + +  |  . . .  |  . . .
//     line 2   + + +  |  . . .  |  . . .
//
// A digit is "bound" to T if it must go in T. That is so if the digit is already placed in T, or
// has no place among the - cells, or has no place among the + cells. A bound digit is removed from
// all the - cells and all the + cells.
//
// A stack (three boxes on top of each other) is swept in the same way, with columns as its lines.

#include "core/engine/sizes.h"

namespace lowbit::classic::lanes {
namespace {

/// next() and previous() give the other two of the indices 0, 1 and 2.
constexpr std::size_t next(std::size_t third) {
    return (third + 1) % 3;
}
constexpr std::size_t previous(std::size_t third) {
    return (third + 2) % 3;
}

/// Removes candidates from the three cells of a triad, and adds the removed bits to `removed`.
/// `unbound` holds the digits that are not bound to this triad. `available` holds the digits that
/// are not bound to another triad of the same line or box.
template <std::size_t CellStride>
LOWBIT_INLINE void narrowTriad(Lanes* triad, Lanes unbound, Lanes available, Lanes& removed) {
    // If at most six digits are unbound, then at least three are bound. These fill the triad's
    // three cells, so all unbound digits are removed.
    const Lanes allowed = without(available, ifAtMost<6>(unbound, Lanes{}));
    Lanes before[3];
    Lanes placed[3];
    Lanes after[3];
    LOWBIT_UNROLL
    for (std::size_t cell = 0; cell < 3; ++cell) {
        before[cell] = triad[cell * CellStride];
        after[cell] = before[cell] & allowed;
        placed[cell] = onlyDigit(after[cell]);
    }
    LOWBIT_UNROLL
    for (std::size_t cell = 0; cell < 3; ++cell)
        after[cell] = withoutEither(after[cell], placed[next(cell)], placed[previous(cell)]);
    // A hidden single: if a digit is bound to the triad and two of the cells cannot take it, then
    // the third cell loses all its other candidates. `others[cell]` holds all digits except the
    // digits that must go in `cell` for this reason.
    Lanes shared = unbound | after[0];
    computeHere(shared);
    const Lanes others[]{anyOf(unbound, after[1], after[2]), shared | after[2], shared | after[1]};
    LOWBIT_UNROLL
    for (std::size_t cell = 0; cell < 3; ++cell) {
        const Lanes result = withoutUnlessAll(after[cell], others[cell]);
        removed = plusDifference(removed, result, before[cell]);
        triad[cell * CellStride] = result;
    }
}

/// Sweeps a band or a stack. The strides are the distances between its lines and between the cells
/// of a line: 9 and 1 for a band, 1 and 9 for a stack.
template <std::size_t LineStride, std::size_t CellStride>
LOWBIT_INLINE void sweepBand(Lanes* band, Lanes& removed) {
    Lanes open[3][3]; // For each line and box, the candidates of the triad's cells.
    // The digits that are placed in the triad, or that the triad needs to fill its cells.
    Lanes needed[3][3];
    Lanes unbound[3][3];
    LOWBIT_UNROLL
    for (std::size_t triad = 0; triad < 9; ++triad) {
        const std::size_t line = triad / 3;
        const std::size_t box = triad % 3;
        const Lanes* cells = band + line * LineStride + 3 * box * CellStride;
        const Lanes own = anyOf(cells[0], cells[CellStride], cells[2 * CellStride]);
        const Lanes placed = anyOf(onlyDigit(cells[0]), onlyDigit(cells[CellStride]),
                                   onlyDigit(cells[2 * CellStride]));
        open[line][box] = own;
        // A triad that has only three candidates needs all three.
        needed[line][box] = ifAtMost<3>(own, placed);
    }
    reloadFromMemory();
    LOWBIT_UNROLL
    for (std::size_t triad = 0; triad < 9; ++triad) {
        const std::size_t line = triad / 3;
        const std::size_t box = triad % 3;
        const Lanes restOfLine = open[line][next(box)] | open[line][previous(box)];
        unbound[line][box] =
            without(withinEither(restOfLine, open[next(line)][box], open[previous(line)][box]),
                    needed[line][box]);
    }
    LOWBIT_UNROLL
    for (std::size_t triad = 0; triad < 9; ++triad) {
        const std::size_t line = triad / 3;
        const std::size_t box = triad % 3;
        const Lanes available = allOf(unbound[line][next(box)] & unbound[line][previous(box)],
                                      unbound[next(line)][box], unbound[previous(line)][box]);
        narrowTriad<CellStride>(band + line * LineStride + 3 * box * CellStride, unbound[line][box],
                                available, removed);
        computeHere(removed);
    }
}

/// Sweeps the bands, and then the stacks. Returns the lanes that lost candidates in the stacks.
///
/// The caller assumes that one more sweep would change nothing in the other lanes, and makes them
/// guess. The assumption is nearly always true, and an occasional needless guess costs less than
/// another sweep to make sure.
LOWBIT_INLINE LaneSet propagate(Board& board) {
    Lanes ignored{};
    Lanes removed{};
#pragma GCC unroll 1
    for (std::size_t band = 0; band < 3; ++band)
        sweepBand<9, 1>(board.cells + 27 * band, ignored);
#pragma GCC unroll 1
    for (std::size_t stack = 0; stack < 3; ++stack)
        sweepBand<1, 9>(board.cells + 3 * stack, removed);
    return nonZero(removed);
}

} // namespace
} // namespace lowbit::classic::lanes
