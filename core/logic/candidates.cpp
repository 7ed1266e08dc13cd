#include "core/logic/candidates.h"

namespace lowbit {
namespace {

/// For each cell, its position (1 to 9) in its row, in its column and in its box.
constexpr auto placesOfCell = [] {
    PerCell<std::array<Digit, 3>> table;
    for (const Cell cell : allCells)
        table[cell] = {Digit(cell.column() + 1), Digit(cell.row() + 1),
                       Digit(cell.row() % 3 * 3 + cell.column() % 3 + 1)};
    return table;
}();

/// For each unit, the cell at each of its nine positions.
constexpr auto cellAtPlace = [] {
    std::array<PerDigit<Cell>, Unit::count> table;
    for (const Cell cell : allCells)
        for (std::size_t kind = 0; kind < 3; ++kind)
            table[unitsOf(cell)[kind].index()][placesOfCell[cell][kind]] = cell;
    return table;
}();

} // namespace

CellSet cellsAt(Unit unit, Places places) {
    CellSet cells;
    for (const Digit place : places)
        cells.insert(cellAtPlace[unit.index()][place]);
    return cells;
}

Candidates::Candidates(const Position& position, bool unique)
    : clues_(position.clues), unique_(unique) {
    const Grid grid = position.digits();
    std::array<DigitSet, Unit::count> taken;
    for (const Cell cell : allCells)
        if (const auto digit = grid[cell])
            for (const Unit unit : unitsOf(cell))
                taken[unit.index()].insert(*digit);
    for (const Cell cell : grid.blanks()) {
        DigitSet digits = position.marks[cell].empty() ? DigitSet::all() : position.marks[cell];
        for (const Unit unit : unitsOf(cell))
            digits -= taken[unit.index()];
        addCell(cell, digits - position.excluded[cell]);
        if (!position.excluded[cell].empty())
            restricted_.insert(cell);
    }
}

void Candidates::addCell(Cell cell, DigitSet digits) {
    emptyCells_.insert(cell);
    digits_[cell] = digits;
    withCount_[static_cast<std::size_t>(digits.size())].insert(cell);
    for (const Digit digit : digits) {
        places_[digit].insert(cell);
        for (std::size_t kind = 0; kind < 3; ++kind)
            inUnits_[unitsOf(cell)[kind].index()][digit].insert(placesOfCell[cell][kind]);
    }
}

DigitSet Candidates::digitsIn(CellSet cells) const {
    DigitSet digits;
    for (const Cell cell : cells)
        digits |= digits_[cell];
    return digits;
}

CandidateSet Candidates::among(CellSet cells, DigitSet digits) const {
    CandidateSet set;
    for (const Digit digit : digits)
        set.cells[digit] = places_[digit] & cells;
    return set;
}

std::pair<CellSet, DigitSet> Candidates::differenceFrom(const PerDigit<CellSet>& places) const {
    CellSet cells;
    DigitSet digits;
    for (const Digit digit : DigitSet::all()) {
        cells |= places[digit] ^ places_[digit];
        if (places[digit] != places_[digit])
            digits.insert(digit);
    }
    return {cells, digits};
}

Candidates Candidates::arranged(const Arrangement& arrangement) const {
    Candidates moved(unique_);
    moved.clues_ = arrangement(clues_);
    moved.restricted_ = arrangement(restricted_);
    for (const Cell cell : emptyCells_)
        moved.addCell(arrangement(cell), arrangement(digits_[cell]));
    return moved;
}

void Candidates::apply(const Deduction& deduction) {
    if (deduction.placement)
        place(*deduction.placement);
    else
        for (const Digit digit : DigitSet::all())
            eliminate(digit, deduction.eliminations.cells[digit]);
}

void Candidates::place(Candidate candidate) {
    const auto [cell, placed] = candidate;
    assert(digits_[cell].contains(placed));
    eliminate(placed, peersOf(cell));
    for (const Digit digit : digits_[cell])
        eliminate(digit, {cell});
    emptyCells_.erase(cell);
    withCount_[0].erase(cell);
}

void Candidates::eliminate(Digit digit, CellSet cells) {
    for (const Cell cell : places_[digit] & cells) {
        const auto count = static_cast<std::size_t>(digits_[cell].size());
        withCount_[count].erase(cell);
        withCount_[count - 1].insert(cell);
        digits_[cell].erase(digit);
        for (std::size_t kind = 0; kind < 3; ++kind)
            inUnits_[unitsOf(cell)[kind].index()][digit].erase(placesOfCell[cell][kind]);
    }
    places_[digit] -= cells;
}

} // namespace lowbit
