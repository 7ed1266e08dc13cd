#pragma once

// Converts the board between two orders in memory. Each "lane" of a vector holds a different puzzle
// (see lanes.h). Removing candidates works on all puzzles at once, so it needs one cell of all
// lanes side by side. Guessing and backtracking copy one puzzle, so they need all cells of one lane
// side by side. With lanes a, b, c, ... and cells 0, 1, 2, ...:
//
//     Board                          TransposedBoard
//     a0 b0 c0 d0 e0 f0 g0 h0        a0 a1 a2 a3 a4 a5 a6 a7
//     a1 b1 c1 d1 e1 f1 g1 h1        b0 b1 b2 b3 b4 b5 b6 b7
//     ...                            ...
//     a7 b7 c7 d7 e7 f7 g7 h7        h0 h1 h2 h3 h4 h5 h6 h7
//
// Each square of 8 cells by 8 lanes is transposed by itself. Transposing the whole board is faster
// than reading a few lanes one value at a time.

#include "core/board/grid.h"
#include "core/engine/lanes.h"

#include <cstring>

namespace lowbit::classic::lanes {
namespace {

/// Takes values from two vectors in turn, separately in each group of eight lanes:
///
///     one     x0 x1 x2 x3 x4 x5 x6 x7        lower   x0 y0 x1 y1 x2 y2 x3 y3
///     other   y0 y1 y2 y3 y4 y5 y6 y7        upper   x4 y4 x5 y5 x6 y6 x7 y7
LOWBIT_INLINE void interleave(Lanes one, Lanes other, Lanes& lower, Lanes& upper) {
#ifdef __SSE2__
    lower = LOWBIT_X86(unpacklo_epi16, Register(one), Register(other));
    upper = LOWBIT_X86(unpackhi_epi16, Register(one), Register(other));
#else
    lower = Lanes{one[0], other[0], one[1], other[1], one[2], other[2], one[3], other[3]};
    upper = Lanes{one[4], other[4], one[5], other[5], one[6], other[6], one[7], other[7]};
#endif
}

/// Transposes each square of 8 cells by 8 lanes. Three rounds of interleaving do that.
LOWBIT_INLINE void transpose(const Board& from, Board& to) {
#pragma GCC unroll 1
    for (std::size_t first = 0; first < cellCount; first += groupSize) {
        Lanes once[groupSize];
        Lanes twice[groupSize];
        LOWBIT_UNROLL
        for (std::size_t at = 0; at < 4; ++at)
            interleave(from.cells[first + at], from.cells[first + at + 4], once[2 * at],
                       once[2 * at + 1]);
        LOWBIT_UNROLL
        for (std::size_t at = 0; at < 4; ++at)
            interleave(once[at], once[at + 4], twice[2 * at], twice[2 * at + 1]);
        LOWBIT_UNROLL
        for (std::size_t at = 0; at < 4; ++at)
            interleave(twice[at], twice[at + 4], to.cells[first + 2 * at],
                       to.cells[first + 2 * at + 1]);
    }
}

/// The candidates of all the cells of one puzzle.
using Candidates = std::array<Lane, groupCount * groupSize>;

/// A copy of the board in which each lane's cells lie side by side, in groups of eight.
class TransposedBoard {
public:
    LOWBIT_INLINE void read(const Board& board) { transpose(board, squares_); }
    LOWBIT_INLINE void write(Board& board) const { transpose(squares_, board); }

    LOWBIT_INLINE void get(std::size_t lane, Candidates& cells) {
        LOWBIT_UNROLL_GROUPS
        for (std::size_t first = 0; first < cellCount; first += groupSize)
            std::memcpy(&cells[first], groupAt(first, lane), groupSize * sizeof(Lane));
    }
    LOWBIT_INLINE void set(std::size_t lane, const Candidates& cells) {
        LOWBIT_UNROLL_GROUPS
        for (std::size_t first = 0; first < cellCount; first += groupSize)
            std::memcpy(groupAt(first, lane), &cells[first], groupSize * sizeof(Lane));
    }

    /// Loads a puzzle into a lane. A clue gets one candidate, and a blank gets all nine.
    LOWBIT_INLINE void setClues(std::size_t lane, const Grid& clues) {
        static constexpr auto candidatesOf = [] {
            std::array<Lane, 10> table{allDigits};
            for (std::size_t digit = 1; digit <= 9; ++digit)
                table[digit] = bitOf(digit);
            return table;
        }();
        std::size_t cell = 0;
#if LOWBIT_LANES > 8
        const __m128i lowBytes = _mm_setr_epi8(0x1F, 1, 2, 4, 8, 16, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0);
        const __m128i highBytes = _mm_setr_epi8(0x0F, 0, 0, 0, 0, 0, 1, 2, 4, 8, 0, 0, 0, 0, 0, 0);
        LOWBIT_UNROLL
        for (; cell + 2 * groupSize <= cellCount; cell += 2 * groupSize) {
            __m128i digits;
            std::memcpy(&digits, &clues.bytes()[cell], sizeof digits);
            const __m128i low = _mm_shuffle_epi8(lowBytes, digits);
            const __m128i high = _mm_shuffle_epi8(highBytes, digits);
            wholeGroupAt(cell, lane) = _mm_unpacklo_epi8(low, high);
            wholeGroupAt(cell + groupSize, lane) = _mm_unpackhi_epi8(low, high);
        }
#endif
        for (; cell < cellCount; ++cell)
            at(cell, lane) = candidatesOf[clues.bytes()[cell]];
    }

    /// Returns the lane's grid. Every cell must have exactly one candidate.
    LOWBIT_INLINE Grid solutionIn(std::size_t lane) {
        Grid::Bytes digits;
        std::size_t cell = 0;
#if LOWBIT_LANES > 8
        // Two table look-ups ("byte shuffles", see sizes.h) turn a candidate's bit into its digit
        // (lanes.h shows the bits):
        //
        //     digit              1  2  3  4  5   6  7  8  9
        //     low byte           1  2  4  8  16  0  0  0  0
        //     high byte          0  0  0  0  0   1  2  4  8
        //     ofLow + ofHigh     1  2  3  4  5  5+1 5+2 5+3 5+4
        const __m128i ofLow = _mm_setr_epi8(5, 1, 2, 0, 3, 0, 0, 0, 4, 0, 0, 0, 0, 0, 0, 0);
        const __m128i ofHigh = _mm_setr_epi8(0, 1, 2, 0, 3, 0, 0, 0, 4, 0, 0, 0, 0, 0, 0, 0);
        const __m128i lowsFirst =
            _mm_setr_epi8(0, 2, 4, 6, 8, 10, 12, 14, 1, 3, 5, 7, 9, 11, 13, 15);
        LOWBIT_UNROLL
        for (; cell + 2 * groupSize <= cellCount; cell += 2 * groupSize) {
            const __m128i one = _mm_shuffle_epi8(wholeGroupAt(cell, lane), lowsFirst);
            const __m128i other = _mm_shuffle_epi8(wholeGroupAt(cell + groupSize, lane), lowsFirst);
            const __m128i sum =
                _mm_add_epi8(_mm_shuffle_epi8(ofLow, _mm_unpacklo_epi64(one, other)),
                             _mm_shuffle_epi8(ofHigh, _mm_unpackhi_epi64(one, other)));
            std::memcpy(&digits[cell], &sum, sizeof sum);
        }
#endif
        for (; cell < cellCount; ++cell) {
            const int place = std::countr_zero(at(cell, lane));
            digits[cell] = static_cast<std::uint8_t>(place < 8 ? place + 1 : place - 2);
        }
        return Grid(digits);
    }

private:
    LOWBIT_INLINE Lane& at(std::size_t cell, std::size_t lane) {
        return groupAt(cell - cell % groupSize, lane)[cell % groupSize];
    }
#if LOWBIT_LANES > 8
    LOWBIT_INLINE __m128i& wholeGroupAt(std::size_t first, std::size_t lane) {
        return *reinterpret_cast<__m128i*>(groupAt(first, lane));
    }
#endif
    LOWBIT_INLINE Lane* groupAt(std::size_t first, std::size_t lane) {
        return &squares_.at(lane % groupSize, lane - lane % groupSize) + first * laneCount;
    }

    Board squares_{};
};

} // namespace
} // namespace lowbit::classic::lanes
