#pragma once

#include <algorithm>
#include <array>
#include <bit>
#include <cassert>
#include <cstddef>
#include <cstdint>

namespace lowbit::unit_solver {

/// Returns the position of the lowest set bit. The word must not be 0.
constexpr std::size_t lowestBitOf(std::uint64_t word) {
    return static_cast<std::size_t>(std::countr_zero(word));
}

/// Calls `visit` with the position of each set bit, lowest first.
template <typename Visit>
constexpr void forEachBit(std::uint64_t word, Visit visit) {
    for (; word != 0; word &= word - 1)
        visit(lowestBitOf(word));
}

/// Visits the set bits of up to `capacity` words in a single loop.
///
/// One loop for each word would be simpler. But most words have only a bit or two, and the
/// processor guesses wrongly where nearly every such loop ends. Here the words stand in a queue.
/// The front word gives up one bit, and goes to the back if it has more. That needs no jump.
template <std::size_t capacity>
class BitQueue {
public:
    /// `label` is passed back with each of the word's bits.
    void add(std::uint64_t word, std::size_t label) {
        words_[back_ % length] = word;
        labels_[back_ % length] = label;
        back_ += word != 0;
    }
    /// Calls `visit(label, bit)` for each bit, and so empties the queue.
    template <typename Visit>
    void drain(Visit visit) {
        for (; front_ != back_; ++front_) {
            const std::uint64_t word = words_[front_ % length];
            const std::size_t label = labels_[front_ % length];
            add(word & (word - 1), label);
            visit(label, lowestBitOf(word));
        }
    }

private:
    static constexpr std::size_t length = std::bit_ceil(capacity);

    std::array<std::uint64_t, length> words_;
    std::array<std::size_t, length> labels_;
    std::uint32_t front_ = 0;
    std::uint32_t back_ = 0;
};

/// A set of cells, with one bit for each position in reading order (see Board::positionOf()).
///
/// CellSet always has four words of 64 bits. A Bitboard has only the words that a board of up to
/// `side` rows needs: one word up to 8 by 8, and two words for 9 by 9.
template <std::size_t side>
class Bitboard {
public:
    constexpr bool empty() const {
        Word any = 0;
        for (const Word word : words_)
            any |= word;
        return any == 0;
    }
    constexpr bool contains(std::size_t cell) const { return bitAt(cell) != 0; }
    /// Returns 1 if the set contains the cell, and otherwise 0.
    constexpr std::size_t bitAt(std::size_t cell) const {
        return words_[wordOf(cell)] >> cell % 64 & 1;
    }
    /// Returns the number of cells. The oldest x86-64 processors have no instruction that counts
    /// bits, so this adds neighbouring bits, then pairs of bits, and so on.
    constexpr unsigned size() const {
        Word bytes = 0;
        for (Word word : words_) {
            word -= word >> 1 & 0x5555'5555'5555'5555;
            word = (word & 0x3333'3333'3333'3333) + (word >> 2 & 0x3333'3333'3333'3333);
            bytes += (word + (word >> 4)) & 0x0F0F'0F0F'0F0F'0F0F;
        }
        const Word pairs = (bytes + (bytes >> 8)) & 0x00FF'00FF'00FF'00FF;
        return static_cast<unsigned>(pairs * 0x0001'0001'0001'0001 >> 48);
    }
    /// Returns the first cell. The set must not be empty.
    constexpr std::size_t first() const {
        assert(!empty());
        // Counting the empty words needs no jump, which the processor would often guess wrongly.
        std::size_t index = 0;
        bool isEmptySoFar = true;
        for (std::size_t word = 0; word + 1 < wordCount; ++word) {
            isEmptySoFar &= words_[word] == 0;
            index += isEmptySoFar;
        }
        return 64 * index + lowestBitOf(words_[index]);
    }
    /// Returns the last cell. The set must not be empty.
    constexpr std::size_t last() const {
        assert(!empty());
        std::size_t index = 0;
        for (std::size_t word = 1; word < wordCount; ++word)
            index = std::max(index, word * (words_[word] != 0));
        return 64 * index + 63 - static_cast<std::size_t>(std::countl_zero(words_[index]));
    }
    /// Calls `visit(digit, cell)` for each cell of `cellsOf(digit)`, for every digit index below
    /// `side`. The order is not reading order, but it is always the same.
    template <typename CellsOf, typename Visit>
    static void forEachOfDigits(CellsOf cellsOf, Visit visit) {
        BitQueue<side * wordCount> queue;
        for (std::size_t digit = 0; digit < side; ++digit) {
            const Bitboard cells = cellsOf(digit);
            for (std::size_t word = 0; word < wordCount; ++word)
                queue.add(cells.words_[word], 256 * digit + 64 * word);
        }
        queue.drain(
            [&](std::size_t label, std::size_t bit) { visit(label / 256, label % 256 + bit); });
    }
    /// Calls `visit` with each cell, in reading order.
    template <typename Visit>
    constexpr void forEach(Visit visit) const {
        for (std::size_t word = 0; word < wordCount; ++word)
            forEachBit(words_[word], [&](std::size_t bit) { visit(64 * word + bit); });
    }

    /// Returns this set if the condition is true, and otherwise the empty set. It needs no jump.
    constexpr Bitboard onlyIf(bool condition) const {
        Bitboard result = *this;
        for (Word& word : result.words_)
            word &= Word{0} - condition;
        return result;
    }

    constexpr void insert(std::size_t cell) { words_[wordOf(cell)] |= Word{1} << cell % 64; }

    friend constexpr Bitboard operator&(Bitboard a, const Bitboard& b) { return a &= b; }
    friend constexpr Bitboard operator|(Bitboard a, const Bitboard& b) { return a |= b; }
    friend constexpr Bitboard operator-(Bitboard a, const Bitboard& b) { return a -= b; }
    constexpr Bitboard& operator&=(const Bitboard& other) {
        for (std::size_t word = 0; word < wordCount; ++word)
            words_[word] &= other.words_[word];
        return *this;
    }
    constexpr Bitboard& operator|=(const Bitboard& other) {
        for (std::size_t word = 0; word < wordCount; ++word)
            words_[word] |= other.words_[word];
        return *this;
    }
    constexpr Bitboard& operator-=(const Bitboard& other) {
        for (std::size_t word = 0; word < wordCount; ++word)
            words_[word] &= ~other.words_[word];
        return *this;
    }

private:
    using Word = std::uint64_t;
    static constexpr std::size_t wordCount = (side * side + 63) / 64;

    static constexpr std::size_t wordOf(std::size_t cell) { return wordCount == 1 ? 0 : cell / 64; }

    std::array<Word, wordCount> words_{};
};

} // namespace lowbit::unit_solver
