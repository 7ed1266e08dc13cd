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
#define LOWBIT_UNROLL_GROUPS _Pragma("GCC unroll 11")

namespace lowbit::lanes {
namespace {

constexpr std::size_t laneCount = LOWBIT_LANES;

using Lane = std::uint16_t;
using Lanes [[gnu::vector_size(2 * laneCount), gnu::aligned(2 * laneCount)]] = Lane;
/// One bit for each lane.
using LaneSet = std::uint32_t;

/// Cells are copied eight at a time, so there are seven more, which mean nothing.
constexpr std::size_t groupSize = 8;
constexpr std::size_t groupCount = (cellCount + groupSize - 1) / groupSize;

/// One value for each cell of each lane's puzzle. (std::array would drop the alignment.)
struct Board {
    Lanes cells[groupCount * groupSize];

    /// One value in memory. Indexing the vector instead would load and store all its lanes.
    Lane& at(std::size_t cell, std::size_t lane) {
        return reinterpret_cast<Lane*>(cells)[cell * laneCount + lane];
    }
};

constexpr Lane allDigits = 0x1FF;

LOWBIT_INLINE Lanes withoutLowest(Lanes digits) {
    return digits & (digits - 1);
}

// AVX-512 has any logic of three values as one instruction, which GCC seldom finds by itself. Its
// truth table is what the same expression makes of these three bytes. It overwrites the first
// value, so each comes in the order in which that is the one not needed again.
#if LOWBIT_LANES == 32
#define LOWBIT_LOGIC(name, expression)                                                             \
    LOWBIT_INLINE Lanes name(Lanes first, Lanes second, Lanes third) {                             \
        constexpr int a = 0xF0, b = 0xCC, c = 0xAA, table = (expression) & 0xFF;                   \
        return Lanes(                                                                              \
            _mm512_ternarylogic_epi32(__m512i(first), __m512i(second), __m512i(third), table));    \
    }
#else
#define LOWBIT_LOGIC(name, expression)                                                             \
    LOWBIT_INLINE Lanes name(Lanes a, Lanes b, Lanes c) {                                          \
        return (expression);                                                                       \
    }
#endif

LOWBIT_LOGIC(anyOf, a | b | c)
LOWBIT_LOGIC(withoutEither, a & ~(b | c))
LOWBIT_LOGIC(withinEither, a&(b | c))
LOWBIT_LOGIC(eitherWithin, (a | b) & c)
LOWBIT_LOGIC(eitherWithout, (a | b) & ~c)
LOWBIT_LOGIC(plusAllBut, a | (b & ~c))
LOWBIT_LOGIC(plusDifference, a | (b ^ c))

// A yes or no for each lane: a mask register where there are any, and else all ones or none.
#if LOWBIT_LANES == 32
using Flags = __mmask32;

LOWBIT_INLINE Flags disjoint(Lanes one, Lanes other) {
    return _mm512_testn_epi16_mask(__m512i(one), __m512i(other));
}
LOWBIT_INLINE Lanes where(Flags flags, Lanes values) {
    return Lanes(_mm512_maskz_mov_epi16(flags, __m512i(values)));
}
LOWBIT_INLINE Lanes unless(Flags flags, Lanes values) {
    return Lanes(_mm512_mask_mov_epi16(__m512i(values), flags, __m512i{}));
}
LOWBIT_INLINE Lanes plusWhere(Flags flags, Lanes values, Lanes more) {
    return Lanes(_mm512_mask_add_epi16(__m512i(values), flags, __m512i(values), __m512i(more)));
}
#else
using Flags = Lanes;

LOWBIT_INLINE Flags disjoint(Lanes one, Lanes other) {
    return Flags((one & other) == 0);
}
LOWBIT_INLINE Lanes where(Flags flags, Lanes values) {
    return flags & values;
}
LOWBIT_INLINE Lanes unless(Flags flags, Lanes values) {
    return ~flags & values;
}
LOWBIT_INLINE Lanes plusWhere(Flags flags, Lanes values, Lanes more) {
    return values + (flags & more);
}
#endif

constexpr Lane allOnes = 0xFFFF;

LOWBIT_INLINE Lanes onesWhere(Flags flags) {
    return where(flags, Lanes{} + allOnes);
}

LOWBIT_INLINE Flags atMostOne(Lanes digits) {
    return disjoint(digits, digits - 1);
}

/// A difference that stops at zero.
LOWBIT_INLINE Lanes excess(Lanes one, Lanes other) {
#if LOWBIT_LANES == 32
    return Lanes(_mm512_subs_epu16(__m512i(one), __m512i(other)));
#elif LOWBIT_LANES == 16
    return Lanes(_mm256_subs_epu16(__m256i(one), __m256i(other)));
#elif defined(__SSE2__)
    return Lanes(_mm_subs_epu16(__m128i(one), __m128i(other)));
#else
    return one > other ? one - other : Lanes{};
#endif
}

/// The digit where it is the only one, and else nothing. With `low` for the lowest bit, this is
/// (2 low - 1) - (digits - 1): `low` if there is no other bit, and below zero if there is.
LOWBIT_INLINE Lanes onlyDigit(Lanes digits) {
    const Lanes less = digits - 1;
    return excess(digits ^ less, less);
}

LOWBIT_INLINE Lanes greater(Lanes one, Lanes other) {
    return one > other ? one : other;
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
