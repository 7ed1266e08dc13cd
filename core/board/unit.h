#pragma once

#include "core/board/cell.h"

#include <cassert>

namespace lowbit {

/// A row, a column or a box: nine cells that must hold nine different digits.
class Unit {
public:
    enum class Kind : std::uint8_t { Row, Column, Box };
    static constexpr std::size_t count = 27;

    constexpr Unit() = default;
    constexpr Unit(Kind kind, int position)
        : index_(static_cast<std::uint8_t>(static_cast<int>(kind) * 9 + position)) {
        assert(position >= 0 && position < 9);
    }
    static constexpr Unit row(int position) { return {Kind::Row, position}; }
    static constexpr Unit column(int position) { return {Kind::Column, position}; }
    static constexpr Unit box(int position) { return {Kind::Box, position}; }

    constexpr Kind kind() const { return static_cast<Kind>(index_ / 9); }
    /// Returns which row, column or box this is, from 0 to 8.
    constexpr int position() const { return index_ % 9; }
    constexpr std::size_t index() const { return index_; }

    friend constexpr auto operator<=>(Unit, Unit) = default;

private:
    std::uint8_t index_ = 0;
};

/// All 27 units: the rows, then the columns, then the boxes.
inline constexpr std::array<Unit, Unit::count> allUnits = [] {
    std::array<Unit, Unit::count> units;
    for (int position = 0; position < 9; ++position)
        for (const Unit unit : {Unit::row(position), Unit::column(position), Unit::box(position)})
            units[unit.index()] = unit;
    return units;
}();

namespace tables {

inline constexpr auto unitsOfCell = [] {
    PerCell<std::array<Unit, 3>> table;
    for (const Cell cell : allCells)
        table[cell] = {Unit::row(cell.row()), Unit::column(cell.column()), Unit::box(cell.box())};
    return table;
}();

inline constexpr auto cellsOfUnit = [] {
    std::array<CellSet, Unit::count> table;
    for (const Cell cell : allCells)
        for (const Unit unit : unitsOfCell[cell])
            table[unit.index()].insert(cell);
    return table;
}();

inline constexpr auto peersOfCell = [] {
    PerCell<CellSet> table;
    for (const Cell cell : allCells) {
        for (const Unit unit : unitsOfCell[cell])
            table[cell] |= cellsOfUnit[unit.index()];
        table[cell].erase(cell);
    }
    return table;
}();

} // namespace tables

/// Returns the cell's row, column and box, in that order.
constexpr const std::array<Unit, 3>& unitsOf(Cell cell) {
    return tables::unitsOfCell[cell];
}

constexpr CellSet cellsOf(Unit unit) {
    return tables::cellsOfUnit[unit.index()];
}

/// Returns the cell's peers: the twenty other cells that share a unit with it.
constexpr CellSet peersOf(Cell cell) {
    return tables::peersOfCell[cell];
}

} // namespace lowbit
