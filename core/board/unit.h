#pragma once

#include "core/board/cell.h"

namespace lowbit {

/// A group of cells that must hold every digit once, such as a row. A Board says which units it
/// has, and which cells belong to each unit.
class Unit {
public:
    /// A Region is a jigsaw's irregular box. A Window is one of the four extra boxes of a windoku.
    enum class Kind : std::uint8_t { Row, Column, Box, Region, Diagonal, Window };
    using Numbering = ClassicFirst<6, 3>;

    constexpr Unit() = default;
    constexpr Unit(Kind kind, int position) {
        assert(position >= 0 && position < largestSize);
        index_ = Numbering::numberOf(static_cast<int>(kind), position);
    }
    static constexpr Unit row(int position) { return {Kind::Row, position}; }
    static constexpr Unit column(int position) { return {Kind::Column, position}; }
    static constexpr Unit box(int position) { return {Kind::Box, position}; }

    constexpr Kind kind() const {
        return static_cast<Kind>(Numbering::placeOf(index_) / largestSize);
    }
    /// Returns which unit of its kind this is, counting from 0. Diagonal 0 starts at r1c1.
    constexpr int position() const { return Numbering::placeOf(index_) % largestSize; }
    constexpr bool isLine() const { return kind() == Kind::Row || kind() == Kind::Column; }
    /// Returns the unit's index in tables. The units of the classic board have 0 to 26.
    constexpr std::size_t index() const { return index_; }

    friend constexpr bool operator==(Unit, Unit) = default;
    friend constexpr auto operator<=>(Unit a, Unit b) {
        return Numbering::placeOf(a.index_) <=> Numbering::placeOf(b.index_);
    }

private:
    std::uint8_t index_ = 0;
};

} // namespace lowbit
