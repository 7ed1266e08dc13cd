#pragma once

// Counts the candidates of a cell in many puzzles at once. Each puzzle's candidates are a 16-bit
// mask in one "lane" of a vector (see lanes.h).
//
// The "byte shuffle" instruction replaces every byte of a vector by an item of a 16-item table,
// chosen by the byte's low four bits. In a lane, these bits of the two bytes hold every digit
// except the digit 5. If the four bits form the number n, our table holds 16 * popcount(n) - n.
// Adding the original byte cancels the "- n", and also adds the bit of the digit 5, which is worth
// exactly 16. So the sum is 16 for each digit. For the digits 1, 3, 5 and 6:
//
//                       high byte           low byte
//     digit             . . . . 9 8 7 6     . . . 5 4 3 2 1
//     the lane          0 0 0 0 0 0 0 1     0 0 0 1 0 1 0 1
//     table item        16 * 1 - 1 = 15     16 * 2 - 5 = 27
//     plus the byte     15 + 1 = 16         27 + 21 = 48
//
// One more instruction multiplies both bytes by 16 and adds them. The result is 256 * 4, so the
// count stands in the high byte.

#include "core/engine/lanes.h"

namespace lowbit::classic::lanes {
namespace {

using ByteTable = std::array<std::uint8_t, 16>;

#if LOWBIT_LANES > 8

/// The byte shuffle: replaces each byte of `places` by the table's item for its low four bits.
LOWBIT_INLINE Lanes lookUp(const ByteTable& table, Lanes places) {
    const auto entries = std::bit_cast<__m128i>(table);
#if LOWBIT_LANES == 32
    const Register repeated = _mm512_maskz_broadcast_i32x4(0xFFFF, entries);
#else
    const Register repeated = _mm256_broadcastsi128_si256(entries);
#endif
    return LOWBIT_X86(shuffle_epi8, repeated, Register(places));
}

/// Returns `Sign * (256 * n + Start)`, where n is the number of digits in the lane. `Start` must be
/// a multiple of 32, and `Sign` is 1 or -1.
template <int Start = 0, std::int8_t Sign = 1>
LOWBIT_INLINE Lanes scaledSize(Lanes digits) {
    constexpr ByteTable table = [] {
        ByteTable entries{};
        for (std::uint8_t bits = 0; bits < 16; ++bits)
            entries[bits] =
                static_cast<std::uint8_t>(Sign * (Start / 32 + 16 * std::popcount(bits) - bits));
        return entries;
    }();
    const auto found = Register(lookUp(table, digits));
    const Lanes inBytes = Sign > 0 ? LOWBIT_X86(add_epi8, found, Register(digits))
                                   : LOWBIT_X86(sub_epi8, found, Register(digits));
    return LOWBIT_X86(maddubs_epi16, Register(Lanes{} + 0x1010), Register(inBytes));
}

/// Returns `digits` in the lanes that hold at most `Most` digits, and `some` in the other lanes.
/// `some` must be a subset of `digits`.
template <int Most>
LOWBIT_INLINE Lanes ifAtMost(Lanes digits, Lanes some) {
#if LOWBIT_LANES == 32
    const auto areFew = _mm512_movepi16_mask(Register(scaledSize<-256 * Most - 128>(digits)));
    return LOWBIT_X86(mask_mov_epi16, Register(some), areFew, Register(digits));
#else
    // `room` is negative in the lanes that have more than `Most` digits. In these lanes the sign
    // instruction makes `digits` negative, so the maximum is `some`. In the other lanes the maximum
    // is `digits`.
    const Lanes room = scaledSize<-256 * Most - 128, -1>(digits);
    const Lanes signedDigits = LOWBIT_X86(sign_epi16, Register(digits), Register(room));
    return LOWBIT_X86(max_epi16, Register(signedDigits), Register(some));
#endif
}

/// Returns 256 times `One`, `Two` or `More`, for a lane that holds one digit, two digits or more.
template <std::uint8_t One, std::uint8_t Two, std::uint8_t More>
LOWBIT_INLINE Lanes bySize(Lanes digits) {
    constexpr ByteTable table{0, One, Two, More, More, More, More, More, More, More};
    return lookUp(table, scaledSize(digits));
}

#else // ifAtMost() and bySize() for 128 bits, where the processor may have no byte shuffle.

/// Clears the lowest set bit: 10100 & 10011 is 10000.
LOWBIT_INLINE Lanes withoutLowest(Lanes digits) {
    return digits & (digits - 1);
}

template <int Most>
LOWBIT_INLINE Lanes ifAtMost(Lanes digits, Lanes some) {
    // A mask has at most n bits if clearing its lowest bit n times leaves 0. For a large `Most`, it
    // takes fewer steps to count the missing digits instead.
    constexpr bool byMissing = Most > 4;
    Lanes rest = byMissing ? digits ^ allDigits : digits;
    LOWBIT_UNROLL
    for (int taken = 0; taken < (byMissing ? 8 - Most : Most); ++taken)
        rest = withoutLowest(rest);
    const auto isEmpty = Lanes(rest == 0);
    return some | (byMissing ? without(digits, isEmpty) : digits & isEmpty);
}

template <std::uint8_t One, std::uint8_t Two, std::uint8_t More>
LOWBIT_INLINE Lanes bySize(Lanes digits) {
    const Lanes rest = withoutLowest(digits);
    return Lane{More << 8} ^ (Lanes(withoutLowest(rest) == 0) & Lane{(Two ^ More) << 8}) ^
           (Lanes(rest == 0) & Lane{(One ^ Two) << 8});
}

#endif

} // namespace
} // namespace lowbit::classic::lanes
