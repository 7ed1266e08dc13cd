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

    /// For cells that are the candidates of a Sukaku. A lone candidate is a clue.
    Position sukaku() const {
        PerCell<DigitSet> excluded;
        for (const Cell cell : allCells)
            excluded[cell] = ~cells[cell];
        Position start = position();
        start.excluded = Givens(start.clues, excluded).excluded;
        return start;
    }

    /// Takes a lone digit for a clue, unless it is flagged, and several digits for marks.
    Position position() const {
        static constexpr auto loneDigits = [] {
            std::array<std::uint8_t, 512> byMask{};
            for (std::uint8_t digit = 1; digit <= 9; ++digit)
                byMask[1U << digit >> 1] = digit;
            return byMask;
        }();
        Grid::Bytes digits;
        Position position;
        // Branch-free, as a file may have a million.
        for (std::size_t index = 0; index < cellCount; ++index)
            digits[index] = loneDigits[cells.items[index].mask()];
        for (std::size_t index = 0; index < cellCount; ++index)
            position.marks.items[index] =
                DigitSet::fromMask(cells.items[index].mask() * unsigned{digits[index] == 0});
        position.clues = Grid(digits);
        for (const Cell cell : entered) {
            position.entries.set(cell, position.clues[cell]);
            position.clues.clear(cell);
        }
        return position;
    }
};

} // namespace lowbit
