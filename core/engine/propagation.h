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

#include "core/engine/lanes.h"

namespace lowbit::lanes {
namespace {

constexpr std::size_t next(std::size_t third) {
    return (third + 1) % 3;
}
constexpr std::size_t previous(std::size_t third) {
    return (third + 2) % 3;
}

/// A light sweep leaves out triples, and what the sweep the other way finds too. It pays where
/// nearly every guess leads to solutions.
enum class Sweep : std::uint8_t { Light, Thorough };

/// Narrows the three cells of a triad, given the digits bound to it and those bound elsewhere.
template <Sweep Kind, std::size_t CellStride>
LOWBIT_INLINE void narrowTriad(Lanes* triad, Lanes bound, Lanes barred, Lanes& removed) {
    // Three bound digits fill the triad.
    const Lanes allowed =
        Kind == Sweep::Light
            ? ~barred
            : eitherWithout(onesWhere(atMostOne(withoutLowest(bound))), bound, barred);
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
        if constexpr (Kind == Sweep::Thorough)
            after[cell] = withoutEither(after[cell], placed[next(cell)], placed[previous(cell)]);
    LOWBIT_UNROLL
    for (std::size_t cell = 0; cell < 3; ++cell) {
        // A bound digit that neither neighbour can take is this cell's.
        const Lanes hidden = withoutEither(bound, after[next(cell)], after[previous(cell)]);
        const Lanes result = eitherWithin(onesWhere(disjoint(hidden, hidden)), hidden, after[cell]);
        removed = plusDifference(removed, result, before[cell]);
        triad[cell * CellStride] = result;
    }
}

template <Sweep Kind, std::size_t LineStride, std::size_t CellStride>
LOWBIT_INLINE void sweepBand(Lanes* band, Lanes& removed) {
    Lanes open[3][3]; // By line and box: the digits that have a place in the triad.
    Lanes bound[3][3];
    LOWBIT_UNROLL
    for (std::size_t triad = 0; triad < 9; ++triad) {
        const std::size_t line = triad / 3;
        const std::size_t box = triad % 3;
        const Lanes* cells = band + line * LineStride + 3 * box * CellStride;
        open[line][box] = anyOf(cells[0], cells[CellStride], cells[2 * CellStride]);
        bound[line][box] = anyOf(onlyDigit(cells[0]), onlyDigit(cells[CellStride]),
                                 onlyDigit(cells[2 * CellStride]));
    }
    forgetRegisters();
    LOWBIT_UNROLL
    for (std::size_t triad = 0; triad < 9; ++triad) {
        const std::size_t line = triad / 3;
        const std::size_t box = triad % 3;
        const Lanes restOfLine = open[line][next(box)] | open[line][previous(box)];
        const Lanes inBothRests =
            withinEither(restOfLine, open[next(line)][box], open[previous(line)][box]);
        // A triad with only three digits needs them all.
        const Lanes own = open[line][box];
        const Lanes needed = Kind == Sweep::Light
                                 ? Lanes{}
                                 : where(atMostOne(withoutLowest(withoutLowest(own))), own);
        bound[line][box] = plusAllBut(bound[line][box] | needed, Lanes{} + allDigits, inBothRests);
    }
    LOWBIT_UNROLL
    for (std::size_t triad = 0; triad < 9; ++triad) {
        const std::size_t line = triad / 3;
        const std::size_t box = triad % 3;
        const Lanes barred = anyOf(bound[line][next(box)] | bound[line][previous(box)],
                                   bound[next(line)][box], bound[previous(line)][box]);
        narrowTriad<Kind, CellStride>(band + line * LineStride + 3 * box * CellStride,
                                      bound[line][box], barred, removed);
    }
}

/// Sweeps the bands, then the stacks. Returns the lanes in which the stacks still lost candidates.
///
/// A lane where they did not has nearly always stalled, and a needless guess now and then costs
/// less than the further sweep that would make sure.
template <Sweep Kind>
LOWBIT_INLINE LaneSet propagate(Board& board) {
    Lanes ignored{};
    Lanes removed{};
#pragma GCC unroll 1
    for (std::size_t band = 0; band < 3; ++band)
        sweepBand<Kind, 9, 1>(board.cells + 27 * band, ignored);
#pragma GCC unroll 1
    for (std::size_t stack = 0; stack < 3; ++stack)
        sweepBand<Kind, 1, 9>(board.cells + 3 * stack, removed);
    return nonZero(removed);
}

} // namespace
} // namespace lowbit::lanes
