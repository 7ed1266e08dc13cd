#include "ui/board/typing.h"

#include <algorithm>

namespace lowbit {
namespace {

/// The clues with the rest of the row, from this cell on, moved one cell right. A clue at the row's
/// end has run on from the next row, so then all later rows move too, if the last cell has room.
Grid withGapOpened(const Grid& clues, Cell start) {
    const Cell end = clues[{start.row(), 8}] ? allCells.back() : Cell(start.row(), 8);
    Grid::Bytes cells = clues.bytes();
    if (!clues[end])
        std::rotate(cells.begin() + start.index(), cells.begin() + end.index(),
                    cells.begin() + end.index() + 1);
    return Grid(cells);
}

/// The clues without this cell, and with the rest of its row moved one cell left.
Grid withGapClosed(const Grid& clues, Cell start) {
    Grid::Bytes cells = clues.with(start, std::nullopt).bytes();
    std::rotate(cells.begin() + start.index(), cells.begin() + start.index() + 1,
                cells.begin() + Cell(start.row(), 8).index() + 1);
    return Grid(cells);
}

Cell typeOne(BoardModel& board, const Grid& clues, Cell cursor, Input input, bool rowJustEnded) {
    const Cell last = allCells.back();
    const Cell next = cursor == last ? last : Cell(cursor.index() + 1);
    switch (input.kind) {
    case Input::Kind::Digit:
        board.setDigit(cursor, input.digit);
        return next;
    case Input::Kind::Blank:
    case Input::Kind::Space:
        board.setDigit(cursor, std::nullopt);
        return next;
    case Input::Kind::Backspace:
        // The cursor cannot pass the last cell, so a digit there is the one just typed.
        if (cursor != allCells.front() && (cursor != last || !clues[last]))
            cursor = Cell(cursor.index() - 1);
        [[fallthrough]];
    case Input::Kind::Delete:
        board.setDigit(cursor, std::nullopt);
        break;
    case Input::Kind::NextRow:
        return !rowJustEnded && cursor.row() < 8 ? Cell(cursor.row() + 1, 0) : cursor;
    case Input::Kind::OpenGap:
    case Input::Kind::CloseGap:
        board.setClues(input.kind == Input::Kind::OpenGap ? withGapOpened(clues, cursor)
                                                          : withGapClosed(clues, cursor),
                       BoardModel::tr("Typing"));
        break;
    case Input::Kind::Mark:
        break;
    }
    return cursor;
}

} // namespace

Cell Typing::type(BoardModel& board, const Grid& grid, Cell cursor, Input input) {
    using Kind = Input::Kind;
    const bool rowJustEnded = rowStart_ == cursor;
    const Cell next = typeOne(board, grid, cursor, input, rowJustEnded);
    rowStart_ = input.kind != Kind::NextRow && next.row() > cursor.row() ? std::optional(next)
                                                                         : std::nullopt;
    hasEnded_ =
        input.kind == Kind::NextRow
            ? cursor.row() == 8 && !rowJustEnded
            : cursor == allCells.back() && (input.kind == Kind::Digit ||
                                            input.kind == Kind::Blank || input.kind == Kind::Space);
    return next;
}

} // namespace lowbit
