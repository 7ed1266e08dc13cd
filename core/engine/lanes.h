#pragma once

// The types and basic operations of the vector code.
//
// A vector holds several 16-bit numbers side by side. Their positions are called lanes. The board
// has one vector for each cell, and each lane belongs to a different puzzle:
//
//                  lane 0      lane 1      lane 2
//     board[r1c1]  000010000   111111111   000100110  ...   the candidates of r1c1
//     board[r1c2]  000000100   010000000   000100010  ...
//
// So one instruction does the same thing to one cell of every puzzle, and no lane reads another.
//
// Each path_*.cpp compiles the engine for one vector width. It defines LOWBIT_LANES (the number of
// lanes) and LOWBIT_TARGET (the instruction set), and then includes these headers. An AVX
// instruction crashes a processor that has no AVX, so it must not end up in a function that other
// files share. Therefore the instruction set is an attribute of each function, not a compiler flag,
// and everything here is in an unnamed namespace.

#include "core/board/classic.h"

#ifdef __SSE2__
#include <immintrin.h>
#endif

#define LOWBIT_INLINE [[gnu::always_inline, LOWBIT_TARGET]] inline
#define LOWBIT_UNROLL _Pragma("GCC unroll 9")
#define LOWBIT_UNROLL_GROUPS _Pragma("GCC unroll 11")

namespace lowbit::classic::lanes {
namespace {

constexpr std::size_t laneCount = LOWBIT_LANES;

using Lane = std::uint16_t;
using Lanes [[gnu::vector_size(2 * laneCount), gnu::aligned(2 * laneCount)]] = Lane;
/// A set of lanes, with one bit for each lane.
using LaneSet = std::uint32_t;

/// Cells are copied in groups of eight, so a board has 88 cells. The last seven are padding.
constexpr std::size_t groupSize = 8;
constexpr std::size_t groupCount = (cellCount + groupSize - 1) / groupSize;

/// One value for each cell of each lane's puzzle. It uses a plain array, because std::array would
/// drop the vectors' alignment.
struct Board {
    Lanes cells[groupCount * groupSize];

    /// Returns one lane of one cell, directly in memory. `cells[cell][lane]` would be slower,
    /// because the compiler would load and store the whole vector.
    Lane& at(std::size_t cell, std::size_t lane) {
        return reinterpret_cast<Lane*>(cells)[cell * laneCount + lane];
    }
};

/// A lane holds a cell's candidates. They are spread over both bytes so that they can be counted
/// quickly (see sizes.h):
///
///     bit     15 14 13 12 11 10  9  8 |  7  6  5  4  3  2  1  0
///     digit    .  .  .  .  9  8  7  6 |  .  .  .  5  4  3  2  1
constexpr Lane allDigits = 0x0F1F;

constexpr Lane bitOf(std::size_t digit) {
    return static_cast<Lane>(1U << (digit <= 5 ? digit - 1 : digit + 2));
}

// LOWBIT_X86 calls the x86 intrinsic for the present vector width. For example,
// LOWBIT_X86(add_epi8, a, b) calls _mm_add_epi8, _mm256_add_epi8 or _mm512_add_epi8.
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
#if LOWBIT_LANES == 16 // GCC would compile the plain expression to two instructions.
    return LOWBIT_X86(andnot_si256, Register(others), Register(digits));
#else
    return digits & ~others;
#endif
}

// LOWBIT_LOGIC defines a bitwise function of three vectors. AVX-512 can compute any such function
// in one instruction, but GCC seldom finds that instruction by itself. The instruction takes the
// function's truth table as a byte. We get this byte by applying the expression to three constants
// whose bits run through all eight combinations:
//
//     a             1 1 1 1 0 0 0 0    0xF0
//     b             1 1 0 0 1 1 0 0    0xCC
//     c             1 0 1 0 1 0 1 0    0xAA
//     a & (b | c)   1 1 1 0 0 0 0 0    the truth table
//
// The instruction overwrites its first operand, so callers pass first the value that they do not
// need again.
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

/// Returns `digits` without `others`. A lane in which `others` is all nine digits keeps `digits`.
LOWBIT_INLINE Lanes withoutUnlessAll(Lanes digits, Lanes others) {
    const Lanes all = Lanes{} + allDigits;
#if LOWBIT_LANES == 32
    const __mmask32 areSome = _mm512_cmpneq_epi16_mask(Register(others), Register(all));
    return without(digits, LOWBIT_X86(maskz_mov_epi16, areSome, Register(others)));
#else
    return without(digits, without(others, Lanes(others == all)));
#endif
}

LOWBIT_INLINE Lanes maxOf(Lanes one, Lanes other) {
    return one > other ? one : other;
}

/// Returns `one - other`, or 0 in the lanes where that would be negative.
LOWBIT_INLINE Lanes saturatingSubtract(Lanes one, Lanes other) {
#ifdef __SSE2__
    return LOWBIT_X86(subs_epu16, Register(one), Register(other));
#else
    return maxOf(one, other) - other;
#endif
}

/// Returns `digits` in the lanes that hold exactly one digit, and 0 in the other lanes.
///
///                           one digit    two digits
///     digits                0 0 1 0 0    1 0 1 0 0
///     less = digits - 1     0 0 0 1 1    1 0 0 1 1
///     digits ^ less         0 0 1 1 1    0 0 1 1 1
///     that, minus less      0 0 1 0 0    negative, so 0
LOWBIT_INLINE Lanes onlyDigit(Lanes digits) {
    const Lanes less = digits - 1;
    return saturatingSubtract(digits ^ less, less);
}

/// Makes the compiler load the board from memory again after this point. Otherwise it runs out of
/// registers and copies the loaded values to the call stack, which is slower.
LOWBIT_INLINE void reloadFromMemory() {
    asm("" ::: "memory");
}

/// Makes GCC compute the value at this point. Otherwise it delays the computation, and must save
/// all the value's inputs on the call stack until then.
LOWBIT_INLINE void computeHere([[maybe_unused]] Lanes& value) {
#if defined(__SSE2__) && !defined(__clang__)
    asm("" : "+v"(value));
#endif
}

/// Returns the lanes whose value is not zero.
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
} // namespace lowbit::classic::lanes
