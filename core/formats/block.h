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
        Grid::Bytes digits;
        Position position;
        for (const Cell cell : allCells) { // Branch-free, as a file may have a million.
            const unsigned mask = cells[cell].mask();
            const unsigned several = cells[cell].hasSeveral() ? ~0U : 0U;
            position.marks[cell] = DigitSet::fromMask(mask & several);
            digits[cell.index()] = static_cast<std::uint8_t>(
                std::countr_zero((mask & ~several) << 1 | 1U << 16) & 0xF);
        }
        position.clues = Grid(digits);
        for (const Cell cell : entered) {
            position.entries.set(cell, position.clues[cell]);
            position.clues.clear(cell);
        }
        return position;
    }
};

} // namespace lowbit
