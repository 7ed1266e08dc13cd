#pragma once

#include "core/board/cell.h"

#include <bit>
#include <initializer_list>

namespace lowbit {

/// A set of cells as a mask, with one bit for each cell of a square that is `side` cells wide. The
/// bits are in reading order, so the set iterates in reading order.
///
/// CellSet, with a side of 16, suits every board. classic::CellSet has a side of 9. It is half as
/// long, and therefore about twice as fast.
template <int side>
class CellMask {
public:
    static_assert(side == 9 || side == largestSize);

    constexpr CellMask() = default;
    constexpr CellMask(std::initializer_list<Cell> cells) {
        for (const Cell cell : cells)
            insert(cell);
    }
    /// Only the conversion to the smaller square is explicit. All cells must fit into that square.
    template <int otherSide>
    constexpr explicit(otherSide > side) CellMask(CellMask<otherSide> other) {
        for (const Cell cell : other)
            insert(cell);
    }
    /// Returns the 81 cells of the classic board.
    static constexpr CellMask all()
        requires(side == 9)
    {
        CellMask set;
        set.words_ = {~Word{0}, (Word{1} << 17) - 1};
        return set;
    }

    constexpr bool empty() const {
        Word any = 0;
        for (const Word word : words_)
            any |= word;
        return any == 0;
    }
    constexpr bool hasSeveral() const {
        CellMask rest = *this;
        ++rest;
        return !rest.empty();
    }
    constexpr int size() const {
        int count = 0;
        for (const Word word : words_)
            count += bitCount(word);
        return count;
    }
    [[gnu::always_inline]] constexpr bool contains(Cell cell) const {
        return intersects(only(cell));
    }
    constexpr bool containsAll(CellMask other) const { return (other - *this).empty(); }
    constexpr bool intersects(CellMask other) const { return !(*this & other).empty(); }
    /// Returns the first cell in reading order. The set must not be empty.
    constexpr Cell first() const {
        assert(!empty());
        for (std::size_t word = 0; word + 1 < wordCount; ++word)
            if (words_[word] != 0)
                return cellOf(word, words_[word]);
        return cellOf(wordCount - 1, words_.back());
    }

    [[gnu::always_inline]] constexpr void insert(Cell cell) {
        if constexpr (side == 9) // Two words stay in registers if no index is computed.
            *this |= only(cell);
        else
            words_[bitOf(cell) / 64] |= Word{1} << bitOf(cell) % 64;
    }
    constexpr void erase(Cell cell) { *this -= only(cell); }

    friend constexpr CellMask operator&(CellMask a, CellMask b) { return a &= b; }
    friend constexpr CellMask operator|(CellMask a, CellMask b) { return a |= b; }
    friend constexpr CellMask operator^(CellMask a, CellMask b) { return a ^= b; }
    friend constexpr CellMask operator-(CellMask a, CellMask b) { return a -= b; }
    constexpr CellMask& operator&=(CellMask other) {
        return combine(other, [](Word a, Word b) { return a & b; });
    }
    constexpr CellMask& operator|=(CellMask other) {
        return combine(other, [](Word a, Word b) { return a | b; });
    }
    constexpr CellMask& operator^=(CellMask other) {
        return combine(other, [](Word a, Word b) { return a ^ b; });
    }
    constexpr CellMask& operator-=(CellMask other) {
        return combine(other, [](Word a, Word b) { return a & ~b; });
    }
    friend constexpr bool operator==(CellMask a, CellMask b) { return (a ^ b).empty(); }

    // These functions let a `for` loop go through the set. The iterator is a copy of the set, and
    // `++` removes the first cell from that copy.
    constexpr CellMask begin() const { return *this; }
    static constexpr CellMask end() { return {}; }
    constexpr Cell operator*() const { return first(); }
    constexpr void operator++() {
        for (std::size_t word = 0; word + 1 < wordCount; ++word) {
            if (words_[word] != 0) {
                words_[word] &= words_[word] - 1;
                return;
            }
        }
        words_.back() &= words_.back() - 1;
    }

private:
    using Word = std::uint64_t;
    static constexpr std::size_t wordCount = (side * side + 63) / 64;

    /// Adds up the bits in pairs, in fours, and then in bytes. std::popcount() would call a library
    /// function, because the oldest x86-64 processors have no instruction that counts bits.
    static constexpr int bitCount(Word word) {
        word -= word >> 1U & 0x5555555555555555U;
        word = (word & 0x3333333333333333U) + (word >> 2U & 0x3333333333333333U);
        word = (word + (word >> 4U)) & 0x0F0F0F0F0F0F0F0FU;
        return static_cast<int>(word * 0x0101010101010101U >> 56U);
    }
    /// Returns the cell of the lowest set bit in a word.
    static constexpr Cell cellOf(std::size_t word, Word bits) {
        const std::size_t bit = 64 * word + static_cast<std::size_t>(std::countr_zero(bits));
        return Cell(side == 9 ? bit : Cell::Numbering::numberOf(bit));
    }
    static constexpr std::size_t bitOf(Cell cell) {
        assert(cell.row() < side && cell.column() < side);
        return side == 9 ? cell.index() : Cell::Numbering::placeOf(cell.index());
    }
    static constexpr CellMask only(Cell cell) {
        const std::size_t bit = bitOf(cell);
        CellMask set;
        for (std::size_t word = 0; word < wordCount; ++word)
            set.words_[word] = Word{word == bit / 64} << bit % 64;
        return set;
    }
    template <typename Operation>
    constexpr CellMask& combine(CellMask other, Operation operation) {
        for (std::size_t word = 0; word < wordCount; ++word)
            words_[word] = operation(words_[word], other.words_[word]);
        return *this;
    }

    std::array<Word, wordCount> words_{};
};

using CellSet = CellMask<largestSize>;

} // namespace lowbit
