#pragma once

// Singles and locked candidates, for every lane at once and without a branch.
//
// A band is three rows. Its rows and its boxes meet in nine triads of three cells:
//
//              box 0     box 1     box 2
//     line 0   T T T  |  - - -  |  - - -
//     line 1   + + +  |  . . .  |  . . .
//     line 2   + + +  |  . . .  |  . . .
//
// A digit is bound to the triad T if it is placed there, or has no place among the -, or none
// among the +. Either way it then leaves both the - and the +.
//
// A stack is the same with columns for rows.

#include "core/engine/sizes.h"

namespace lowbit::lanes {
namespace {

constexpr std::size_t next(std::size_t third) {
    return (third + 1) % 3;
}
constexpr std::size_t previous(std::size_t third) {
    return (third + 2) % 3;
}

/// Narrows the three cells of a triad, given the digits that are not bound to it, and those that
/// are not bound elsewhere.
template <std::size_t CellStride>
LOWBIT_INLINE void narrowTriad(Lanes* triad, Lanes unbound, Lanes available, Lanes& removed) {
    // Three bound digits fill the triad.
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
    // A bound digit that neither neighbour can take is a cell's own, and all others leave it.
    Lanes shared = unbound | after[0];
    settle(shared);
    const Lanes others[]{anyOf(unbound, after[1], after[2]), shared | after[2], shared | after[1]};
    LOWBIT_UNROLL
    for (std::size_t cell = 0; cell < 3; ++cell) {
        const Lanes result = withoutUnlessAll(after[cell], others[cell]);
        removed = plusDifference(removed, result, before[cell]);
        triad[cell * CellStride] = result;
    }
}

template <std::size_t LineStride, std::size_t CellStride>
LOWBIT_INLINE void sweepBand(Lanes* band, Lanes& removed) {
    Lanes open[3][3];   // By line and box: the digits that have a place in the triad.
    Lanes needed[3][3]; // Those that are placed there, or that it cannot do without.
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
        // A triad with only three digits needs them all.
        needed[line][box] = ifAtMost<3>(own, placed);
    }
    forgetRegisters();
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
        settle(removed);
    }
}

/// Sweeps the bands, then the stacks. Returns the lanes in which the stacks still lost candidates.
///
/// A lane where they did not has nearly always stalled, and a needless guess now and then costs
/// less than the further sweep that would make sure.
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
} // namespace lowbit::lanes
