#pragma once

// What to do with each lane after a sweep: back out, guess, or accept.

#include "core/engine/lanes.h"

namespace lowbit::lanes {
namespace {

struct Survey {
    LaneSet dead; ///< Some cell has no candidate.
    LaneSet open; ///< Some cell has several.
    Lanes guessAt;
};

/// Picks the open cell with the most open peers, as a guess there decides most. Having only two
/// candidates weighs heavily, and so does `blame`, which leads the search to a contradiction that
/// it would otherwise rediscover under every unrelated guess.
LOWBIT_INLINE Survey survey(const Board& board, const Board& blame) {
    constexpr Lane twoCandidates = 64;
    constexpr Lane filled = -20'000;
    Lanes inRow[9]{};
    Lanes inColumn[9]{};
    Lanes inBox[9]{};
    Board merit;
    Lanes least = board.cells[0];
    for (std::size_t row = 0; row < 9; ++row) {
        LOWBIT_UNROLL
        for (std::size_t column = 0; column < 9; ++column) {
            const Lanes digits = board.cells[9 * row + column];
            const Lanes others = withoutLowest(digits);
            const Lanes open = others != 0; // -1 or 0
            least = digits < least ? digits : least;
            inRow[row] -= open;
            inColumn[column] -= open;
            inBox[row / 3 * 3 + column / 3] -= open;
            merit.cells[9 * row + column] =
                (~open & filled) + ((withoutLowest(others) == 0) & twoCandidates);
        }
    }

    Lanes best = Lanes{} - 1;
    Lanes bestCell{};
    Lanes cell{};
    for (std::size_t row = 0; row < 9; ++row) {
        LOWBIT_UNROLL
        for (std::size_t column = 0; column < 9; ++column) {
            const Lanes score = merit.cells[9 * row + column] + blame.cells[9 * row + column] +
                                inRow[row] + inColumn[column] + inBox[row / 3 * 3 + column / 3];
            bestCell = score > best ? cell : bestCell;
            best = score > best ? score : best;
            cell += 1;
        }
    }
    return {nonZero(least == 0), nonZero(best + 1), bestCell};
}

/// The lanes in which some unit lacks a digit. One sweep can put the same digit in two peers, so a
/// full grid is no solution until it has passed this.
LOWBIT_INLINE LaneSet lackingADigit(const Board& board) {
    Lanes everywhere = Lanes{} + allDigits;
    for (std::size_t unit = 0; unit < 9; ++unit) {
        const Lanes* corner = board.cells + unit / 3 * 27 + unit % 3 * 3;
        Lanes row{};
        Lanes column{};
        Lanes box{};
        LOWBIT_UNROLL
        for (std::size_t at = 0; at < 9; ++at) {
            row |= board.cells[9 * unit + at];
            column |= board.cells[9 * at + unit];
            box |= corner[at / 3 * 9 + at % 3];
        }
        everywhere &= row & column & box;
    }
    return nonZero(everywhere ^ allDigits);
}

} // namespace
} // namespace lowbit::lanes
