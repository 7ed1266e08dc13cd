#pragma once

// The vocabulary of the vector code. Each 16-bit lane belongs to a different puzzle:
//
//                  lane 0      lane 1      lane 2
//     board[r1c1]  000010000   111111111   000100110  ...   the candidates of r1c1
//     board[r1c2]  000000100   010000000   000100010  ...
//
// So one instruction does one thing to one cell of every puzzle, and no lane ever needs another.
//
// Each path_*.cpp sets LOWBIT_LANES and LOWBIT_TARGET and then includes this. The instruction set
// is an attribute of each function and no compiler flag, and all of it has internal linkage, so
// that no wide instruction can reach code that every processor runs.

#include "core/board/cell.h"

#ifdef __SSE2__
#include <immintrin.h>
#endif

#define LOWBIT_INLINE [[gnu::always_inline, LOWBIT_TARGET]] inline
#define LOWBIT_UNROLL _Pragma("GCC unroll 9")
#define LOWBIT_UNROLL_CELLS _Pragma("GCC unroll 81")

namespace lowbit::lanes {
namespace {

constexpr std::size_t laneCount = LOWBIT_LANES;

using Lane = std::int16_t;
using Lanes [[gnu::vector_size(2 * laneCount), gnu::aligned(2 * laneCount)]] = Lane;
/// One bit for each lane.
using LaneSet = std::uint32_t;

/// One value for each cell of each lane's puzzle. (std::array would drop the alignment.)
struct Board {
    Lanes cells[cellCount];

    /// One value in memory. Indexing the vector instead would load and store all its lanes.
    Lane& at(std::size_t cell, std::size_t lane) {
        return reinterpret_cast<Lane*>(cells)[cell * laneCount + lane];
    }
};

constexpr Lane allDigits = 0x1FF;

LOWBIT_INLINE Lanes withoutLowest(Lanes digits) {
    return digits & (digits - 1);
}

/// The digit where it is the only one, and else nothing.
LOWBIT_INLINE Lanes onlyDigit(Lanes digits) {
    return withoutLowest(digits) == 0 ? digits : Lanes{};
}

/// Makes the compiler read the board again, which is cheaper than its spilling a copy.
LOWBIT_INLINE void forgetRegisters() {
    asm("" ::: "memory");
}

LOWBIT_INLINE LaneSet nonZero(Lanes values) {
#if LOWBIT_LANES == 32
    return _mm512_test_epi16_mask(__m512i(values), __m512i(values));
#elif LOWBIT_LANES == 16
    const auto flags = __m256i(values != 0);
    return LaneSet(_mm_movemask_epi8(
        _mm_packs_epi16(_mm256_castsi256_si128(flags), _mm256_extracti128_si256(flags, 1))));
#else
    LaneSet set = 0;
    for (std::size_t lane = 0; lane < laneCount; ++lane)
        set |= LaneSet{values[lane] != 0} << lane;
    return set;
#endif
}

} // namespace
} // namespace lowbit::lanes
