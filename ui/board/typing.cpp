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
    const Board& board = clues.board();
    const Cell rowEnd(start.row(), board.size() - 1);
    const Cell end = clues[rowEnd] ? board.cells().back() : rowEnd;
    if (clues[end])
        return clues;
    Grid shifted = clues.with(start, std::nullopt);
    for (std::size_t position = board.positionOf(start); position < board.positionOf(end);
         ++position)
        shifted.set(board.cells()[position + 1], clues[board.cells()[position]]);
    return shifted;
}

/// Deletes the content of `start`, and shifts the clues in the rest of its row one cell to the
/// left.
Grid withGapClosed(const Grid& clues, Cell start) {
    const int last = clues.board().size() - 1;
    Grid shifted = clues.with({start.row(), last}, std::nullopt);
    for (int column = start.column(); column < last; ++column)
        shifted.set({start.row(), column}, clues[{start.row(), column + 1}]);
    return shifted;
}

Typing::Result afterKey(const Grid& grid, Cell cursor, Input input) {
    const std::span<const Cell> cells = grid.board().cells();
    const std::size_t position = grid.board().positionOf(cursor);
    const Cell last = cells.back();
    const Cell next = cursor == last ? last : cells[position + 1];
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
        if (cursor != cells.front() && (cursor != last || !grid[last]))
            cursor = cells[position - 1];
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
