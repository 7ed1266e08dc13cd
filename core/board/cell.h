#pragma once

#include "core/board/classic_first.h"

#include <algorithm>
#include <cassert>
#include <compare>
#include <string>
#include <vector>

namespace lowbit {

/// The largest board has this many rows, columns and digits.
inline constexpr int largestSize = 16;

/// A row and a column, both counted from 0. A cell belongs to no particular board. Cells compare in
/// reading order.
class Cell {
public:
    using Numbering = ClassicFirst<largestSize, 9>;

    constexpr Cell() = default;
    /// Makes the cell that has this index().
    constexpr explicit Cell(std::size_t index) : index_(static_cast<std::uint8_t>(index)) {
        assert(index < Numbering::count);
    }
    constexpr Cell(int row, int column) {
        assert(row >= 0 && row < largestSize && column >= 0 && column < largestSize);
        index_ = Numbering::numberOf(row, column);
    }

    /// Returns the cell's index in tables. On the classic board, that is its position in reading
    /// order. For the position on any other board, use Board::positionOf().
    constexpr std::size_t index() const { return index_; }
    constexpr int row() const { return Numbering::placeOf(index_) / largestSize; }
    constexpr int column() const { return Numbering::placeOf(index_) % largestSize; }
    /// Returns the usual name of the cell, which counts from 1: "r4c7" is row 4, column 7.
    std::string name() const {
        return 'r' + std::to_string(row() + 1) + 'c' + std::to_string(column() + 1);
    }

    friend constexpr bool operator==(Cell, Cell) = default;
    friend constexpr auto operator<=>(Cell a, Cell b) {
        return Numbering::placeOf(a.index_) <=> Numbering::placeOf(b.index_);
    }

private:
    std::uint8_t index_ = 0;
};

/// One item for each cell of any board, indexed by Cell. An item that was never written is `T{}`.
/// Memory is taken only at the first write, so an unused PerCell costs almost nothing.
template <typename T>
class PerCell {
public:
    T& operator[](Cell cell) {
        if (items_.empty()) [[unlikely]]
            items_.resize(Cell::Numbering::count);
        return items_[cell.index()];
    }
    const T& operator[](Cell cell) const {
        static const T unwritten{};
        return items_.empty() ? unwritten : items_[cell.index()];
    }

    /// Returns the items in no particular order. Items that are `T{}` may be missing.
    const std::vector<T>& items() const { return items_; }
    /// Returns whether every item is `T{}`.
    bool isBlank() const {
        return std::ranges::all_of(items_, [](const T& item) { return item == T{}; });
    }

    friend bool operator==(const PerCell& a, const PerCell& b) {
        return a.items_.size() == b.items_.size() ? a.items_ == b.items_
                                                  : a.isBlank() && b.isBlank();
    }

private:
    std::vector<T> items_;
};

} // namespace lowbit
