#include "ui/edit/typing.h"

namespace lowbit {
namespace {

/// The clues with the rest of the row, from this cell on, moved `by` columns to the right.
Grid withRowShifted(const Grid& clues, Cell start, int by) {
    Grid shifted = clues;
    for (int column = start.column(); column < 9; ++column) {
        const int from = column - by;
        const bool inRange = from >= start.column() && from < 9;
        shifted.set({start.row(), column}, inRange ? clues[{start.row(), from}] : std::nullopt);
    }
    return shifted;
}

} // namespace

Cell typeClue(BoardModel& board, const Grid& clues, Cell cursor, Input input, bool rowJustEnded) {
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
        board.setClues(withRowShifted(clues, cursor, input.kind == Input::Kind::OpenGap ? 1 : -1),
                       BoardModel::tr("Typing"));
        break;
    case Input::Kind::Mark:
        break;
    }
    return cursor;
}

} // namespace lowbit
