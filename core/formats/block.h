#pragma once

#include "core/formats/record.h"

namespace lowbit {

/// 81 cells as a text gave them, before it is known whether they are a puzzle, its solution or a
/// player's progress.
struct Block {
    PerCell<DigitSet> cells{};
    CellSet entered{}; ///< Cells flagged as a player's.
    Layout layout = Layout::Grid;
    LineSpan lines{};
    bool framed = false;
    std::array<LineNumber, 9> rows{}; ///< The line of each row.
    std::optional<ReadError> error{};
    /// The first cell with several digits, as an error for wherever candidates do not belong.
    std::optional<ReadError> firstMarks{};

    /// Takes a lone digit for a clue, unless it is flagged, and several digits for marks.
    Position position() const {
        Position position;
        for (const Cell cell : allCells) {
            if (cells[cell].hasSeveral())
                position.marks[cell] = cells[cell];
            else if (!cells[cell].empty())
                (entered.contains(cell) ? position.entries : position.clues)
                    .set(cell, cells[cell].lowest());
        }
        return position;
    }
};

} // namespace lowbit
