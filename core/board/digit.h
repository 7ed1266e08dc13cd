#pragma once

#include "core/board/cell.h"

#include <array>
#include <bit>
#include <cassert>
#include <compare>
#include <cstddef>
#include <cstdint>
#include <initializer_list>

namespace lowbit {

/// One of the digits of a board, from 1 up to the board's size. Board::symbolOf() writes it as
/// text.
class Digit {
public:
    constexpr Digit() = default;
    constexpr explicit Digit(int value) : index_(static_cast<std::uint8_t>(value - 1)) {
        assert(value >= 1 && value <= largestSize);
    }

    constexpr int value() const { return index_ + 1; }
    /// Returns 0 for the digit 1, 1 for the digit 2, and so on. This is the digit's bit in a
    /// DigitSet.
    constexpr std::size_t index() const { return index_; }

    friend constexpr auto operator<=>(Digit, Digit) = default;

private:
    std::uint8_t index_ = 0;
};

/// A set of digits as a mask, in which bit 0 is the digit 1. It iterates in ascending order.
class DigitSet {
public:
    constexpr DigitSet() = default;
    constexpr DigitSet(std::initializer_list<Digit> digits) {
        for (const Digit digit : digits)
            insert(digit);
    }
    static constexpr DigitSet fromMask(unsigned mask) {
        DigitSet set;
        set.mask_ = static_cast<std::uint16_t>(mask);
        return set;
    }
    /// Returns the digits from 1 to `highest`.
    static constexpr DigitSet upTo(int highest) { return fromMask((1U << highest) - 1); }

    constexpr std::uint16_t mask() const { return mask_; }
    constexpr bool empty() const { return mask_ == 0; }
    constexpr bool hasSeveral() const { return (mask_ & (mask_ - 1)) != 0; }
    constexpr int size() const { return sizes[mask_ & 0xFFU] + sizes[mask_ >> 8U]; }
    constexpr bool contains(Digit digit) const { return (mask_ & bit(digit)) != 0; }
    /// Returns the smallest digit, which is the lowest set bit. The set must not be empty.
    constexpr Digit lowest() const {
        assert(!empty());
        return Digit(std::countr_zero(mask_) + 1);
    }

    constexpr void insert(Digit digit) { *this = fromMask(mask_ | bit(digit)); }
    constexpr void erase(Digit digit) { *this = fromMask(mask_ & ~bit(digit)); }
    constexpr void toggle(Digit digit) { *this = fromMask(mask_ ^ bit(digit)); }
    constexpr Digit takeLowest() {
        const Digit digit = lowest();
        mask_ = static_cast<std::uint16_t>(mask_ & (mask_ - 1));
        return digit;
    }

    constexpr DigitSet operator&(DigitSet other) const { return fromMask(mask_ & other.mask_); }
    constexpr DigitSet operator|(DigitSet other) const { return fromMask(mask_ | other.mask_); }
    constexpr DigitSet operator-(DigitSet other) const {
        return fromMask(mask_ & ~unsigned{other.mask_});
    }
    constexpr DigitSet& operator&=(DigitSet other) { return *this = *this & other; }
    constexpr DigitSet& operator|=(DigitSet other) { return *this = *this | other; }
    constexpr DigitSet& operator-=(DigitSet other) { return *this = *this - other; }
    friend constexpr bool operator==(DigitSet, DigitSet) = default;

    // These functions let a `for` loop go through the set. The iterator is a copy of the set, and
    // `++` removes the lowest digit from that copy.
    constexpr DigitSet begin() const { return *this; }
    static constexpr DigitSet end() { return {}; }
    constexpr Digit operator*() const { return lowest(); }
    constexpr void operator++() { takeLowest(); }

private:
    static constexpr unsigned bit(Digit digit) { return 1U << digit.index(); }

    // The number of set bits in each byte. The numbers are looked up in a table because
    // the oldest x86-64 processors have no instruction that counts bits.
    static constexpr std::array<std::uint8_t, 256> sizes = [] {
        std::array<std::uint8_t, 256> table{};
        for (unsigned mask = 0; mask < table.size(); ++mask)
            table[mask] = static_cast<std::uint8_t>(std::popcount(mask));
        return table;
    }();

    std::uint16_t mask_ = 0;
};

/// An array with one item for each digit, indexed by Digit.
template <typename T, std::size_t count = largestSize>
struct PerDigit {
    std::array<T, count> items{};

    constexpr T& operator[](Digit digit) { return items[digit.index()]; }
    constexpr const T& operator[](Digit digit) const { return items[digit.index()]; }
    friend constexpr bool operator==(const PerDigit&, const PerDigit&) = default;
};

} // namespace lowbit
