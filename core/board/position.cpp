#include "core/board/position.h"

namespace lowbit {

Grid Position::digits() const {
    Grid grid = clues;
    for (const Cell cell : entries.filled())
        grid.set(cell, entries[cell]);
    return grid;
}

void Position::setClue(Cell cell, std::optional<Digit> digit) {
    clues.set(cell, digit);
    if (digit) {
        entries.clear(cell);
        marks[cell] = {};
    }
}

void Position::setEntry(Cell cell, std::optional<Digit> digit) {
    if (clues[cell])
        return;
    entries.set(cell, digit);
    marks[cell] = {};
    if (digit)
        for (const Cell peer : peersOf(cell))
            marks[peer].erase(*digit);
}

void Position::strike(Cell cell, Digit digit) {
    if (marks[cell].empty())
        marks[cell] = digits().candidates(cell);
    marks[cell].erase(digit);
}

} // namespace lowbit
