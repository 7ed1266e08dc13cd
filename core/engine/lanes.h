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

/// The digits 1 to 5 lie in the low byte and 6 to 9 in the high one, where a byte shuffle can count
/// them. See sizes.h.
constexpr Lane allDigits = 0x0F1F;

constexpr Lane bitOf(std::size_t digit) {
    return static_cast<Lane>(1U << (digit <= 5 ? digit - 1 : digit + 2));
}

// Instructions that differ between the widths in their prefix alone.
#if LOWBIT_LANES == 32
using Register = __m512i;
#define LOWBIT_X86(name, ...) Lanes(_mm512_##name(__VA_ARGS__))
#elif LOWBIT_LANES == 16
using Register = __m256i;
#define LOWBIT_X86(name, ...) Lanes(_mm256_##name(__VA_ARGS__))
#elif defined(__SSE2__)
using Register = __m128i;
#define LOWBIT_X86(name, ...) Lanes(_mm_##name(__VA_ARGS__))
#endif

LOWBIT_INLINE Lanes without(Lanes digits, Lanes others) {
#if LOWBIT_LANES == 16 // Left to itself, GCC makes two instructions of it.
    return LOWBIT_X86(andnot_si256, Register(others), Register(digits));
#else
    return digits & ~others;
#endif
}

// AVX-512 has any logic of three values as one instruction, which GCC seldom finds by itself. Its
// truth table is what the same expression makes of these three bytes. It overwrites the first
// value, so each comes in the order in which that is the one not needed again.
#if LOWBIT_LANES == 32
constexpr int without(int bits, int others) {
    return bits & ~others;
}
#define LOWBIT_LOGIC(name, expression)                                                             \
    LOWBIT_INLINE Lanes name(Lanes first, Lanes second, Lanes third) {                             \
        constexpr int a = 0xF0, b = 0xCC, c = 0xAA, table = (expression);                          \
        return Lanes(                                                                              \
            _mm512_ternarylogic_epi32(Register(first), Register(second), Register(third), table)); \
    }
#else
#define LOWBIT_LOGIC(name, expression)                                                             \
    LOWBIT_INLINE Lanes name(Lanes a, Lanes b, Lanes c) {                                          \
        return (expression);                                                                       \
    }
#endif

LOWBIT_LOGIC(anyOf, a | b | c)
LOWBIT_LOGIC(allOf, a& b& c)
LOWBIT_LOGIC(withoutEither, without(a, b | c))
LOWBIT_LOGIC(withinEither, a&(b | c))
LOWBIT_LOGIC(plusDifference, a | (b ^ c))

/// The digits without the others, unless those are all nine.
LOWBIT_INLINE Lanes withoutUnlessAll(Lanes digits, Lanes others) {
    const Lanes all = Lanes{} + allDigits;
#if LOWBIT_LANES == 32
    const __mmask32 areSome = _mm512_cmpneq_epi16_mask(Register(others), Register(all));
    return without(digits, LOWBIT_X86(maskz_mov_epi16, areSome, Register(others)));
#else
    return without(digits, without(others, Lanes(others == all)));
#endif
}

LOWBIT_INLINE Lanes greater(Lanes one, Lanes other) {
    return one > other ? one : other;
}

/// A difference that stops at zero.
LOWBIT_INLINE Lanes excess(Lanes one, Lanes other) {
#ifdef __SSE2__
    return LOWBIT_X86(subs_epu16, Register(one), Register(other));
#else
    return greater(one, other) - other;
#endif
}

/// The digit where it is the only one, and else nothing. With `low` for the lowest bit, this is
/// (2 low - 1) - (digits - 1): `low` if there is no other bit, and below zero if there is.
LOWBIT_INLINE Lanes onlyDigit(Lanes digits) {
    const Lanes less = digits - 1;
    return excess(digits ^ less, less);
}

/// Makes the compiler read the board again, which is cheaper than its spilling a copy.
LOWBIT_INLINE void forgetRegisters() {
    asm("" ::: "memory");
}

/// Makes GCC work the value out here. It would put that off, and spill what it is made of.
LOWBIT_INLINE void settle([[maybe_unused]] Lanes& value) {
#if defined(__SSE2__) && !defined(__clang__)
    asm("" : "+v"(value));
#endif
}

LOWBIT_INLINE LaneSet nonZero(Lanes values) {
#if LOWBIT_LANES == 32
    return _mm512_test_epi16_mask(Register(values), Register(values));
#elif LOWBIT_LANES == 16
    const auto flags = Register(values != 0);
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
