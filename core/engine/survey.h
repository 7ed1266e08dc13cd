#pragma once

// What to do with each lane after a sweep: back out, guess, or accept.

#include "core/engine/sizes.h"

namespace lowbit::lanes {
namespace {

struct Survey {
    LaneSet dead; ///< Some cell has no candidate.
    LaneSet open; ///< Some cell has several.
    Lanes guessAt;
};

/// A cell's score has its points above and its place below, so that the greatest names the cell.
constexpr Lane point = 128;

/// What a cell with two candidates is worth before any blame.
constexpr Lane blameless = 96 * point;

/// What a cell loses of that: nothing with two candidates, 64 points with more, and all once it is
/// filled.
LOWBIT_INLINE Lanes penaltyFor(Lanes digits) {
    return bySize<0xFF, 0, 0x20>(digits);
}

/// A point for each open cell of so many. In five bits of their penalties' sum, each filled one has
/// counted -1 and the others nothing.
template <Lane Cells>
LOWBIT_INLINE Lanes openAmong(Lanes penalties) {
    return ((penalties + Lane{Cells << 8}) & 0x1F00) >> 1;
}

/// Picks the open cell with the most open peers, as a guess there decides most. Having only two
/// candidates weighs heavily, and so does `blame`, which leads the search to a contradiction that
/// it would otherwise rediscover under every unrelated guess.
LOWBIT_INLINE Survey survey(const Board& board, const Board& blame) {
    constexpr Lane beingOpen = 32 * point; // More than all the peers of a filled cell.
    Lanes inTriad[9][3];
    Lanes inColumn[9];
    LOWBIT_UNROLL
    for (Lanes& penalties : inColumn)
        penalties = Lanes{};
    Board merit;
    Lanes least = board.cells[0];
#pragma GCC unroll 1
    for (std::size_t row = 0; row < 9; ++row) {
        LOWBIT_UNROLL
        for (std::size_t box = 0; box < 3; ++box) {
            Lanes penalties{};
            LOWBIT_UNROLL
            for (std::size_t column = 3 * box; column < 3 * box + 3; ++column) {
                const std::size_t cell = 9 * row + column;
                const Lanes digits = board.cells[cell];
                const Lanes penalty = penaltyFor(digits);
                least = digits < least ? digits : least;
                penalties += penalty;
                inColumn[column] += penalty;
                merit.cells[cell] = excess(blame.cells[cell], penalty);
            }
            settle(least);
            inTriad[row][box] = openAmong<3>(penalties);
        }
    }

    LOWBIT_UNROLL
    for (Lane column = 0; column < 9; ++column)
        inColumn[column] = openAmong<9>(inColumn[column]) - column + 8;
    Lanes best{};
    Lanes rowStart = Lanes{} + (point - 9);
#pragma GCC unroll 1
    for (std::size_t row = 0; row < 9; ++row, rowStart -= 9) {
        const Lanes inRow = rowStart + inTriad[row][0] + inTriad[row][1] + inTriad[row][2];
        const std::size_t top = row / 3 * 3;
        LOWBIT_UNROLL
        for (std::size_t box = 0; box < 3; ++box) {
            Lanes bestOfTriad{};
            LOWBIT_UNROLL
            for (std::size_t column = 3 * box; column < 3 * box + 3; ++column)
                bestOfTriad =
                    greater(bestOfTriad, merit.cells[9 * row + column] + inColumn[column]);
            const Lanes inBox = inTriad[top][box] + inTriad[top + 1][box] + inTriad[top + 2][box];
            best = greater(best, bestOfTriad + inRow + inBox);
        }
    }
    return {nonZero(Lanes(least == 0)), nonZero(best / beingOpen), ~best & (point - 1)};
}

/// The lanes in which some unit lacks a digit. One sweep can put the same digit in two peers, so a
/// full grid is no solution until it has passed this.
LOWBIT_INLINE LaneSet lackingADigit(const Board& board) {
    Lanes everywhere = Lanes{} + allDigits;
    Lanes inColumn[9]{};
#pragma GCC unroll 1
    for (const Lanes* band = board.cells; band < board.cells + cellCount; band += 27) {
        Lanes inLine[3]{};
        LOWBIT_UNROLL
        for (std::size_t box = 0; box < 3; ++box) {
            const Lanes* corner = band + 3 * box;
            Lanes inBox{};
            LOWBIT_UNROLL
            for (std::size_t at = 0; at < 3; ++at) {
                const Lanes upright = anyOf(corner[at], corner[at + 9], corner[at + 18]);
                inColumn[3 * box + at] |= upright;
                inBox |= upright;
                inLine[at] |= anyOf(corner[9 * at], corner[9 * at + 1], corner[9 * at + 2]);
            }
            everywhere &= inBox;
        }
        everywhere &= inLine[0] & inLine[1] & inLine[2];
    }
    LOWBIT_UNROLL
    for (const Lanes& column : inColumn)
        everywhere &= column;
    return nonZero(everywhere ^ allDigits);
}

} // namespace
} // namespace lowbit::lanes
