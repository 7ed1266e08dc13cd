#include "core/board/position.h"

#include <algorithm>

namespace lowbit {

Position Position::startOf(const Givens& givens) {
    Position position{.clues = givens.clues, .excluded = givens.excluded};
    if (givens.isSukaku())
        for (const Cell cell : givens.clues.blanks())
            position.marks[cell] = givens.allowedIn(cell);
    return position;
}

Position Position::on(const Board& other) const {
    Position moved{clues.on(other), entries.on(other)};
    for (const Cell cell : other.cells()) {
        moved.marks[cell] = marks[cell] & other.digits();
        moved.excluded[cell] = excluded[cell] & other.digits();
    }
    return moved;
}

Grid Position::digits() const {
    Grid grid = clues;
    for (const Cell cell : entries.filled())
        grid.set(cell, entries[cell]);
    return grid;
}

CellSet Position::brokenRules() const {
    CellSet cells = digits().clashes();
    for (const Cell cell : board().cells())
        if (const std::optional<Digit> entry = entries[cell];
            entry && excluded[cell].contains(*entry))
            cells.insert(cell);
    return cells;
}

bool Position::hasPlayersMarks() const {
    const auto isPlayers = [this](Cell cell) {
        return !marks[cell].empty() && marks[cell] != board().digits() - excluded[cell];
    };
    return hasMarks() && (!isSukaku() || std::ranges::any_of(board().cells(), isPlayers));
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
        for (const Cell peer : board().peersOf(cell))
            marks[peer].erase(*digit);
}

void Position::strike(Cell cell, Digit digit) {
    if (marks[cell].empty())
        marks[cell] = candidates(cell);
    marks[cell].erase(digit);
}

} // namespace lowbit
