#pragma once

#include <array>
#include <bit>
#include <cassert>
#include <compare>
#include <cstddef>
#include <cstdint>
#include <initializer_list>
#include <string>

namespace lowbit {

inline constexpr std::size_t cellCount = 81;

/// One of the 81 cells, in reading order. Rows, columns and boxes count from 0.
class Cell {
public:
    constexpr Cell() = default;
    constexpr explicit Cell(std::size_t index) : index_(static_cast<std::uint8_t>(index)) {
        assert(index < cellCount);
    }
    constexpr Cell(int row, int column) : index_(static_cast<std::uint8_t>(row * 9 + column)) {
        assert(row >= 0 && row < 9 && column >= 0 && column < 9);
    }

    constexpr std::size_t index() const { return index_; }
    constexpr int row() const { return index_ / 9; }
    constexpr int column() const { return index_ % 9; }
    constexpr int box() const { return row() / 3 * 3 + column() / 3; }
    /// Returns the usual name of the cell, which counts from 1: "r4c7" is row 4, column 7.
    std::string name() const {
        return {'r', static_cast<char>('1' + row()), 'c', static_cast<char>('1' + column())};
    }

    friend constexpr auto operator<=>(Cell, Cell) = default;

private:
    std::uint8_t index_ = 0;
};

inline constexpr std::array<Cell, cellCount> allCells = [] {
    std::array<Cell, cellCount> cells;
    for (std::size_t index = 0; index < cellCount; ++index)
        cells[index] = Cell(index);
    return cells;
}();

/// A set of cells as an 81-bit mask. It iterates in reading order.
class CellSet {
public:
    constexpr CellSet() = default;
    constexpr CellSet(std::initializer_list<Cell> cells) {
        for (const Cell cell : cells)
            insert(cell);
    }
    static constexpr CellSet all() { return fromWords(~Word{0}, (Word{1} << 17) - 1); }

    constexpr bool empty() const { return (low_ | high_) == 0; }
    constexpr bool hasSeveral() const {
        return (low_ & (low_ - 1)) != 0 || (high_ & (high_ - 1)) != 0 || (low_ != 0 && high_ != 0);
    }
    constexpr int size() const { return std::popcount(low_) + std::popcount(high_); }
    constexpr bool contains(Cell cell) const { return intersects(only(cell)); }
    constexpr bool containsAll(CellSet other) const { return (other - *this).empty(); }
    constexpr bool intersects(CellSet other) const { return !(*this & other).empty(); }
    /// Returns the first cell in reading order. The set must not be empty.
    constexpr Cell first() const {
        assert(!empty());
        return Cell(static_cast<std::size_t>(low_ != 0 ? std::countr_zero(low_)
                                                       : 64 + std::countr_zero(high_)));
    }

    constexpr void insert(Cell cell) { *this |= only(cell); }
    constexpr void erase(Cell cell) { *this -= only(cell); }

    constexpr CellSet operator&(CellSet b) const {
        return fromWords(low_ & b.low_, high_ & b.high_);
    }
    constexpr CellSet operator|(CellSet b) const {
        return fromWords(low_ | b.low_, high_ | b.high_);
    }
    constexpr CellSet operator^(CellSet b) const {
        return fromWords(low_ ^ b.low_, high_ ^ b.high_);
    }
    constexpr CellSet operator-(CellSet b) const {
        return fromWords(low_ & ~b.low_, high_ & ~b.high_);
    }
    constexpr CellSet& operator&=(CellSet other) { return *this = *this & other; }
    constexpr CellSet& operator|=(CellSet other) { return *this = *this | other; }
    constexpr CellSet& operator^=(CellSet other) { return *this = *this ^ other; }
    constexpr CellSet& operator-=(CellSet other) { return *this = *this - other; }
    friend constexpr bool operator==(CellSet, CellSet) = default;

    // These functions let a `for` loop go through the set. The iterator is a copy of the set, and
    // `++` removes the first cell from that copy.
    constexpr CellSet begin() const { return *this; }
    static constexpr CellSet end() { return {}; }
    constexpr Cell operator*() const { return first(); }
    constexpr void operator++() {
        if (low_ != 0)
            low_ &= low_ - 1;
        else
            high_ &= high_ - 1;
    }

private:
    using Word = std::uint64_t;

    static constexpr CellSet fromWords(Word low, Word high) {
        CellSet set;
        set.low_ = low;
        set.high_ = high;
        return set;
    }
    static constexpr CellSet only(Cell cell) {
        const Word isHigh = cell.index() / 64;
        return fromWords((isHigh ^ 1) << (cell.index() % 64), isHigh << (cell.index() % 64));
    }

    Word low_ = 0;
    Word high_ = 0;
};

/// An array with one item for each cell, indexed by Cell.
template <typename T>
struct PerCell {
    std::array<T, cellCount> items{};

    constexpr T& operator[](Cell cell) { return items[cell.index()]; }
    constexpr const T& operator[](Cell cell) const { return items[cell.index()]; }
    friend constexpr bool operator==(const PerCell&, const PerCell&) = default;
};

} // namespace lowbit
