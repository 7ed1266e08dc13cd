#include "ui/edit/typing.h"

#include <algorithm>

namespace lowbit {

Typed typeClue(Position position, Cell cursor, Input input, bool rowJustEnded) {
    const Cell last = allCells.back();
    const Cell next = cursor == last ? last : Cell(cursor.index() + 1);
    const Grid before = position.clues;
    const auto shiftRow = [&](int by) {
        for (int column = cursor.column(); column < 9; ++column) {
            const int from = column - by;
            const bool inRange = from >= cursor.column() && from < 9;
            position.setClue({cursor.row(), column},
                             inRange ? before[{cursor.row(), from}] : std::nullopt);
        }
    };

    switch (input.kind) {
    case Input::Kind::Digit:
        position.setClue(cursor, input.digit);
        return {position, next};
    case Input::Kind::Blank:
    case Input::Kind::Space:
        position.setClue(cursor, std::nullopt);
        return {position, next};
    case Input::Kind::Backspace:
        // The cursor cannot pass the last cell, so a digit there is the one just typed.
        if (cursor != allCells.front() && (cursor != last || !before[last]))
            cursor = Cell(cursor.index() - 1);
        [[fallthrough]];
    case Input::Kind::Delete:
        position.setClue(cursor, std::nullopt);
        break;
    case Input::Kind::NextRow:
        if (!rowJustEnded && cursor.row() < 8)
            cursor = {cursor.row() + 1, 0};
        break;
    case Input::Kind::OpenGap:
        shiftRow(1);
        break;
    case Input::Kind::CloseGap:
        shiftRow(-1);
        break;
    case Input::Kind::Mark:
        break;
    }
    return {position, cursor};
}

} // namespace lowbit
