#pragma once

// The engine solves many puzzles at once, one in each "lane" of its vectors (see vector_engine.h).
// After each "sweep" has removed candidates, the survey decides whether each lane must backtrack,
// guess or record a solution.
//
// A cell is "open" if it has several candidates. To choose where to guess, the survey gives every
// cell a score in points, and takes the highest:
//
//     96 points        to start with (`blameless`)
//     + blame          for earlier dead ends that followed a guess in this cell
//     - penalty        0 with two candidates, 64 with more, and all its points if the cell is
//     filled
//     + open cells     the number of open cells in its row, plus in its column, plus in its box
//
// A guess between two candidates is often right, and a guess among many open cells removes the most
// candidates. Blame makes the search guess early in the cells that have caused dead ends. Otherwise
// it would meet the same dead end again after every unrelated guess.
//
// The score and the cell's index are packed into one 16-bit number, so taking the maximum finds
// both the best score and its cell. Of equal scores, the first cell in reading order wins:
//
//     bit   15 14 13 12 11 10  9  8  7 |  6  5  4  3  2  1  0
//                    points            |   127 - cell index

#include "core/engine/sizes.h"

namespace lowbit::classic::lanes {
namespace {

/// The state of every lane after a sweep.
struct Survey {
    LaneSet dead; ///< The lanes in which some cell has no candidate.
    LaneSet open; ///< The lanes in which some cell has several candidates.
    /// For each open lane, the index of the cell with the best score.
    Lanes guessAt;
};

/// One point of a score. The seven bits below it hold the cell's index.
constexpr Lane point = 128;

/// The starting score of a cell that has no blame.
constexpr Lane blameless = 96 * point;

/// Returns the penalty of a cell. The values are chosen so that bits 8 to 12 also count filled
/// cells:
///
///     bit               15 14 13 | 12 11 10  9  8 | 7 to 0
///     one candidate      1  1  1 |  1  1  1  1  1 |   0       more than any score
///     two candidates     0  0  0 |  0  0  0  0  0 |   0       no penalty
///     more candidates    0  0  1 |  0  0  0  0  0 |   0       64 points
LOWBIT_INLINE Lanes penaltyFor(Lanes digits) {
    return bySize<0xFF, 0, 0x20>(digits);
}

/// Given the sum of the penalties of `Cells` cells, returns one point for each open cell among
/// them. In bits 8 to 12 of the sum, each filled cell has added -1 and each open cell 0. So adding
/// `Cells` there leaves the number of open cells.
template <Lane Cells>
LOWBIT_INLINE Lanes openAmong(Lanes penalties) {
    return ((penalties + Lane{Cells << 8}) & 0x1F00) >> 1;
}

/// Surveys all lanes. `blame` holds each cell's starting score, with its blame included.
LOWBIT_INLINE Survey survey(const Board& board, const Board& blame) {
    // An open cell scores at least this much, and a filled cell always scores less.
    constexpr Lane leastOpenScore = 32 * point;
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
                merit.cells[cell] = saturatingSubtract(blame.cells[cell], penalty);
            }
            computeHere(least);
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
                bestOfTriad = maxOf(bestOfTriad, merit.cells[9 * row + column] + inColumn[column]);
            const Lanes inBox = inTriad[top][box] + inTriad[top + 1][box] + inTriad[top + 2][box];
            best = maxOf(best, bestOfTriad + inRow + inBox);
        }
    }
    return {nonZero(Lanes(least == 0)), nonZero(best / leastOpenScore), ~best & (point - 1)};
}

/// Returns the lanes in which some unit lacks a digit. A sweep can place the same digit in two
/// peers at once, so a full grid is a solution only if it passes this check.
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
} // namespace lowbit::classic::lanes
