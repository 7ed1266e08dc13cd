#pragma once

// The classic board is 9 by 9, with rows, columns and boxes. Board (board.h) describes it as well
// as any other board. This header describes it again in tables that the compiler can see, and with
// smaller types, because that is faster.
//
// Code in the namespace `classic` works only on this board. Inside that namespace, names such as
// CellSet and Grid mean the smaller types. classic::Grid::from() is the way in.

#include "core/board/cell_set.h"
#include "core/board/digit.h"
#include "core/board/unit.h"

namespace lowbit::classic {

inline constexpr std::size_t cellCount = 81;
inline constexpr std::size_t unitCount = 27;
inline constexpr DigitSet allDigits = DigitSet::upTo(9);

using CellSet = CellMask<9>;

template <typename T>
using PerDigit = lowbit::PerDigit<T, 9>;

/// An array with one item for each cell, indexed by Cell.
template <typename T>
struct PerCell {
    std::array<T, cellCount> items{};

    constexpr T& operator[](Cell cell) { return items[cell.index()]; }
    constexpr const T& operator[](Cell cell) const { return items[cell.index()]; }
    friend constexpr bool operator==(const PerCell&, const PerCell&) = default;
};

/// Returns the position of the cell's box, from 0 to 8.
constexpr int boxOf(Cell cell) {
    return cell.row() / 3 * 3 + cell.column() / 3;
}

constexpr char characterOf(Digit digit) {
    return static_cast<char>('0' + digit.value());
}

/// All cells in reading order.
inline constexpr std::array<Cell, cellCount> allCells = [] {
    std::array<Cell, cellCount> cells;
    for (std::size_t index = 0; index < cellCount; ++index)
        cells[index] = Cell(index);
    return cells;
}();

/// All 27 units: the rows, then the columns, then the boxes.
inline constexpr std::array<Unit, unitCount> allUnits = [] {
    std::array<Unit, unitCount> units;
    for (int position = 0; position < 9; ++position)
        for (const Unit unit : {Unit::row(position), Unit::column(position), Unit::box(position)})
            units[unit.index()] = unit;
    return units;
}();

namespace tables {

struct Tables {
    PerCell<std::array<Unit, 3>> unitsOfCell;
    PerCell<std::array<std::uint8_t, 3>> placesOfCell;
    PerCell<CellSet> peersOfCell;
    std::array<CellSet, unitCount> cellsOfUnit;
    std::array<std::array<Cell, largestSize>, unitCount> cellsInOrder;
};

inline constexpr Tables all = [] {
    Tables made{};
    for (const Cell cell : allCells) {
        made.unitsOfCell[cell] = {Unit::row(cell.row()), Unit::column(cell.column()),
                                  Unit::box(boxOf(cell))};
        for (std::size_t kind = 0; kind < 3; ++kind) {
            const std::size_t unit = made.unitsOfCell[cell][kind].index();
            const auto place = static_cast<std::uint8_t>(made.cellsOfUnit[unit].size());
            made.placesOfCell[cell][kind] = place;
            made.cellsInOrder[unit][place] = cell;
            made.cellsOfUnit[unit].insert(cell);
        }
    }
    for (const Cell cell : allCells)
        for (const Unit unit : made.unitsOfCell[cell])
            made.peersOfCell[cell] |= made.cellsOfUnit[unit.index()] - CellSet{cell};
    return made;
}();

} // namespace tables

/// Returns the cell's row, column and box, in that order.
constexpr const std::array<Unit, 3>& unitsOf(Cell cell) {
    return tables::all.unitsOfCell[cell];
}

constexpr CellSet cellsOf(Unit unit) {
    return tables::all.cellsOfUnit[unit.index()];
}

/// Returns the cell's peers: the twenty other cells that share a unit with it.
constexpr CellSet peersOf(Cell cell) {
    return tables::all.peersOfCell[cell];
}

/// The same facts under the names of lowbit::Board, which explains them. Code that must be fast is
/// written once, as a template for either kind of board.
struct Board {
    using CellSet = classic::CellSet;
    template <typename T>
    using PerCell = classic::PerCell<T>;
    static constexpr std::size_t mostDigits = 9;
    static constexpr std::size_t mostCells = classic::cellCount;
    static constexpr std::size_t mostUnits = unitCount;

    static constexpr int size() { return 9; }
    static constexpr DigitSet digits() { return allDigits; }
    static constexpr const auto& cells() { return allCells; }
    static constexpr CellSet cellSet() { return CellSet::all(); }
    static constexpr bool contains(Cell cell) { return cell.index() < classic::cellCount; }
    static constexpr const auto& units() { return allUnits; }
    static constexpr std::size_t indexOf(Unit unit) { return unit.index(); }
    static constexpr const auto& unitsOf(Cell cell) { return classic::unitsOf(cell); }
    static constexpr const auto& placesOf(Cell cell) { return tables::all.placesOfCell[cell]; }
    static constexpr CellSet cellsOf(Unit unit) { return classic::cellsOf(unit); }
    static constexpr const auto& cellsInOrder(Unit unit) {
        return tables::all.cellsInOrder[unit.index()];
    }
    static constexpr CellSet peersOf(Cell cell) { return classic::peersOf(cell); }

    friend constexpr bool operator==(Board, Board) = default;
};

} // namespace lowbit::classic
