#pragma once

// A sweep wants each cell's lanes side by side, and a guess wants each lane's cells. Turning the
// whole board over costs less than picking a few lanes out of it, a value at a time.

#include "core/board/grid.h"
#include "core/engine/lanes.h"

#include <cstring>

namespace lowbit::lanes {
namespace {

/// Deals out the values of two vectors in turn, within each run of eight lanes.
LOWBIT_INLINE void interleave(Lanes one, Lanes other, Lanes& lower, Lanes& upper) {
#if LOWBIT_LANES == 32
    lower = Lanes(_mm512_unpacklo_epi16(__m512i(one), __m512i(other)));
    upper = Lanes(_mm512_unpackhi_epi16(__m512i(one), __m512i(other)));
#elif LOWBIT_LANES == 16
    lower = Lanes(_mm256_unpacklo_epi16(__m256i(one), __m256i(other)));
    upper = Lanes(_mm256_unpackhi_epi16(__m256i(one), __m256i(other)));
#elif defined(__SSE2__)
    lower = Lanes(_mm_unpacklo_epi16(__m128i(one), __m128i(other)));
    upper = Lanes(_mm_unpackhi_epi16(__m128i(one), __m128i(other)));
#else
    lower = Lanes{one[0], other[0], one[1], other[1], one[2], other[2], one[3], other[3]};
    upper = Lanes{one[4], other[4], one[5], other[5], one[6], other[6], one[7], other[7]};
#endif
}

/// Three perfect shuffles swap the rows and columns of each square of 8 cells by 8 lanes.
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

/// The candidates of one puzzle's cells, side by side.
struct Candidates {
    static constexpr std::size_t vectorCount = (groupCount * groupSize + laneCount - 1) / laneCount;
    Lanes vectors[vectorCount];

    Lane& at(std::size_t cell) { return reinterpret_cast<Lane*>(vectors)[cell]; }
};

/// A board turned over, so that each lane's cells lie in groups of eight.
class TransposedBoard {
public:
    LOWBIT_INLINE void read(const Board& board) { transpose(board, squares_); }
    LOWBIT_INLINE void write(Board& board) const { transpose(squares_, board); }

    LOWBIT_INLINE void get(std::size_t lane, Candidates& cells) {
        LOWBIT_UNROLL_GROUPS
        for (std::size_t first = 0; first < cellCount; first += groupSize)
            std::memcpy(&cells.at(first), groupAt(first, lane), groupSize * sizeof(Lane));
    }
    LOWBIT_INLINE void set(std::size_t lane, Candidates& cells) {
        LOWBIT_UNROLL_GROUPS
        for (std::size_t first = 0; first < cellCount; first += groupSize)
            std::memcpy(groupAt(first, lane), &cells.at(first), groupSize * sizeof(Lane));
    }

private:
    LOWBIT_INLINE Lane* groupAt(std::size_t first, std::size_t lane) {
        return &squares_.at(lane % groupSize, lane - lane % groupSize) + first * laneCount;
    }

    Board squares_{};
};

using LaneBytes [[gnu::vector_size(laneCount)]] = std::uint8_t;

/// The cells are converted a vector at a time, of which the last overlaps the one before.
constexpr std::size_t withinTheGrid(std::size_t first) {
    return std::min(first, cellCount - laneCount);
}

LOWBIT_INLINE void setFrom(const Grid& clues, Candidates& cells) {
    LOWBIT_UNROLL_GROUPS
    for (std::size_t first = 0; first < cellCount; first += laneCount) {
        LaneBytes bytes;
        std::memcpy(&bytes, &clues.bytes()[withinTheGrid(first)], sizeof bytes);
        const Lanes digit = __builtin_convertvector(bytes, Lanes);
        // Only AVX-512 can shift each lane by an amount of its own.
        Lanes power = (digit & 1) + 1;
        power = (digit & 2) == 0 ? power : power << 2;
        power = (digit & 4) == 0 ? power : power << 4;
        power = (digit & 8) == 0 ? power : power << 8;
        const Lanes digits = power >> 1 | where(disjoint(digit, digit), Lanes{} + allDigits);
        std::memcpy(&cells.at(withinTheGrid(first)), &digits, sizeof digits);
    }
}

/// Every cell must have one candidate.
LOWBIT_INLINE Grid gridOf(Candidates& cells) {
    constexpr Lane digitsWithBit[]{0b101010101, 0b001100110, 0b001111000, 0b110000000};
    Grid::Bytes digits;
    LOWBIT_UNROLL_GROUPS
    for (std::size_t first = 0; first < cellCount; first += laneCount) {
        Lanes only;
        std::memcpy(&only, &cells.at(withinTheGrid(first)), sizeof only);
        Lanes digit{};
        LOWBIT_UNROLL
        for (int bit = 0; bit < 4; ++bit)
            digit |= unless(disjoint(only, Lanes{} + digitsWithBit[bit]), (Lanes{} + 1) << bit);
        const auto bytes = __builtin_convertvector(digit, LaneBytes);
        std::memcpy(&digits[withinTheGrid(first)], &bytes, sizeof bytes);
    }
    return Grid(digits);
}

} // namespace
} // namespace lowbit::lanes
