#include "core/board/grid.h"

#include <algorithm>

namespace lowbit {

std::optional<Grid> Grid::fromLine(std::string_view line) {
    if (line.size() != cellCount)
        return std::nullopt;
    Grid grid;
    for (const Cell cell : allCells) {
        const char character = line[cell.index()];
        if (character >= '1' && character <= '9')
            grid.set(cell, Digit(character - '0'));
        else if (character != '.' && character != '0')
            return std::nullopt;
    }
    return grid;
}

Grid Grid::with(Cell cell, std::optional<Digit> digit) const {
    Grid grid = *this;
    grid.set(cell, digit);
    return grid;
}

CellSet Grid::filled() const {
    CellSet cells;
    for (const Cell cell : allCells)
        if ((*this)[cell])
            cells.insert(cell);
    return cells;
}

CellSet Grid::cellsWith(Digit digit) const {
    CellSet cells;
    for (const Cell cell : allCells)
        if ((*this)[cell] == digit)
            cells.insert(cell);
    return cells;
}

DigitSet Grid::freeIn(Unit unit) const {
    DigitSet free = DigitSet::all();
    for (const Cell cell : cellsOf(unit))
        if (const auto digit = (*this)[cell])
            free.erase(*digit);
    return free;
}

DigitSet Grid::candidates(Cell cell) const {
    if ((*this)[cell])
        return {};
    const auto [row, column, box] = unitsOf(cell);
    return freeIn(row) & freeIn(column) & freeIn(box);
}

CellSet Grid::clashes() const {
    PerDigit<CellSet> seen;
    CellSet clashing;
    for (const Cell cell : allCells) {
        if (const auto digit = (*this)[cell]) {
            if (const CellSet twins = seen[*digit] & peersOf(cell); !twins.empty())
                clashing |= twins | CellSet{cell};
            seen[*digit].insert(cell);
        }
    }
    return clashing;
}

bool Grid::extends(const Grid& other) const {
    return std::ranges::all_of(
        allCells, [&](Cell cell) { return !other[cell] || other[cell] == (*this)[cell]; });
}

std::array<char, cellCount> Grid::characters() const {
    std::array<char, cellCount> line{};
    std::ranges::transform(bytes_, line.begin(), [](std::uint8_t value) {
        return static_cast<char>(value == 0 ? '.' : '0' + value);
    });
    return line;
}

} // namespace lowbit
