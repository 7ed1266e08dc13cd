#pragma once

// How many digits each lane holds.
//
// A byte shuffle looks up the low four bits of every byte in a table, which covers eight digits.
// The table gives 16 for each, less the bits themselves. Adding the byte back leaves 16 for each
// digit, since 16 is just what the bit of the digit 5 is worth.

#include "core/engine/lanes.h"

namespace lowbit::lanes {
namespace {

using ByteTable = std::array<std::uint8_t, 16>;

#if LOWBIT_LANES > 8

LOWBIT_INLINE Lanes lookUp(const ByteTable& table, Lanes places) {
    const auto entries = std::bit_cast<__m128i>(table);
#if LOWBIT_LANES == 32
    const Register repeated = _mm512_maskz_broadcast_i32x4(0xFFFF, entries);
#else
    const Register repeated = _mm256_broadcastsi128_si256(entries);
#endif
    return LOWBIT_X86(shuffle_epi8, repeated, Register(places));
}

/// 256 for each digit, and `Start` besides, which is a multiple of 32. A `Sign` of -1 negates it.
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

/// The digits where there are at most so many, and elsewhere `some` of them.
template <int Most>
LOWBIT_INLINE Lanes ifAtMost(Lanes digits, Lanes some) {
#if LOWBIT_LANES == 32
    const auto areFew = _mm512_movepi16_mask(Register(scaledSize<-256 * Most - 128>(digits)));
    return LOWBIT_X86(mask_mov_epi16, Register(some), areFew, Register(digits));
#else
    // Too many digits turn negative, and so lose to any others.
    const Lanes room = scaledSize<-256 * Most - 128, -1>(digits);
    const Lanes signedDigits = LOWBIT_X86(sign_epi16, Register(digits), Register(room));
    return LOWBIT_X86(max_epi16, Register(signedDigits), Register(some));
#endif
}

/// 256 times one of three values, by whether there is one digit, two, or more.
template <std::uint8_t One, std::uint8_t Two, std::uint8_t More>
LOWBIT_INLINE Lanes bySize(Lanes digits) {
    constexpr ByteTable table{0, One, Two, More, More, More, More, More, More, More};
    return lookUp(table, scaledSize(digits));
}

#else // The same, where there may be no byte shuffle.

LOWBIT_INLINE Lanes withoutLowest(Lanes digits) {
    return digits & (digits - 1);
}

template <int Most>
LOWBIT_INLINE Lanes ifAtMost(Lanes digits, Lanes some) {
    // Whichever are fewer are taken away: the digits, or those that are missing.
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
} // namespace lowbit::lanes
