#include "core/board/position.h"

namespace lowbit {

Grid Position::digits() const {
    Grid grid = clues;
    for (const Cell cell : entries.filled())
        grid.set(cell, entries[cell]);
    return grid;
}

bool Position::hasMarks() const {
    // With no early exit it compiles to vector code, and each puzzle of a large file is asked.
    std::uint16_t all = 0;
    for (const DigitSet digits : marks.items)
        all |= digits.mask();
    return all != 0;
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
