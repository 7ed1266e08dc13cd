#include "ui/board/typing.h"

#include <algorithm>
#include <utility>

namespace lowbit {
namespace {

/// Inserts a blank at `start`. The clues in `start` and in the rest of its row shift one cell to
/// the right.
///
/// If the row's last cell holds a clue, that clue moves to the start of the next row, and the clues
/// of all later rows shift by one cell too. Nothing moves if that would push a clue off the board.
Grid withGapOpened(const Grid& clues, Cell start) {
    const Cell end = clues[{start.row(), 8}] ? allCells.back() : Cell(start.row(), 8);
    Grid::Bytes cells = clues.bytes();
    if (!clues[end])
        std::rotate(cells.begin() + start.index(), cells.begin() + end.index(),
                    cells.begin() + end.index() + 1);
    return Grid(cells);
}

/// Deletes the content of `start`, and shifts the clues in the rest of its row one cell to the
/// left.
Grid withGapClosed(const Grid& clues, Cell start) {
    Grid::Bytes cells = clues.with(start, std::nullopt).bytes();
    std::rotate(cells.begin() + start.index(), cells.begin() + start.index() + 1,
                cells.begin() + Cell(start.row(), 8).index() + 1);
    return Grid(cells);
}

Typing::Result afterKey(const Grid& grid, Cell cursor, Input input) {
    const Cell last = allCells.back();
    const Cell next = cursor == last ? last : Cell(cursor.index() + 1);
    switch (input.kind) {
    case Input::Kind::Digit:
        return {grid.with(cursor, input.digit), next, cursor == last};
    case Input::Kind::Blank:
    case Input::Kind::Space:
        return {grid.with(cursor, std::nullopt), next, cursor == last};
    case Input::Kind::Backspace:
        // Backspace should clear the cell that was typed last, which is normally the cell before
        // the cursor. But the cursor stays on the board's last cell after a digit is typed there.
        // So if the cursor is on that cell and the cell has a digit, that digit is cleared.
        if (cursor != allCells.front() && (cursor != last || !grid[last]))
            cursor = Cell(cursor.index() - 1);
        [[fallthrough]];
    case Input::Kind::Delete:
        return {grid.with(cursor, std::nullopt), cursor};
    case Input::Kind::NextRow:
        if (cursor.row() == last.row())
            return {grid, cursor, true};
        return {grid, Cell(cursor.row() + 1, 0)};
    case Input::Kind::ShiftRowRight:
        return {withGapOpened(grid, cursor), cursor};
    case Input::Kind::ShiftRowLeft:
        return {withGapClosed(grid, cursor), cursor};
    case Input::Kind::Mark:
        break;
    }
    return {grid, cursor};
}

} // namespace

Typing::Result Typing::type(const Grid& grid, Cell cursor, Input input) {
    const bool isEnter = input.kind == Input::Kind::NextRow;
    if (std::exchange(rowStart_, std::nullopt) == cursor && isEnter)
        return {grid, cursor};
    const Result result = afterKey(grid, cursor, input);
    if (!isEnter && result.cursor.row() > cursor.row())
        rowStart_ = result.cursor;
    return result;
}

} // namespace lowbit
