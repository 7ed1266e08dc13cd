#pragma once

#include "core/formats/record.h"

namespace lowbit {

/// The 81 cells of a grid as they were read, before it is known whether they are a puzzle, a
/// solution or a player's progress.
struct RawGrid {
    classic::PerCell<DigitSet> cells{};
    CellSet entered{}; ///< Cells written as a player's entries, such as "u5".
    Layout layout = Layout::Grid;
    LineSpan lines{};
    bool framed = false;
    std::array<LineNumber, 9> rows{}; ///< The line of each row.
    std::vector<TextSpan> spans{};    ///< Where each cell stood in its line. See Part::spans.
    std::optional<ReadError> error{};
    /// An error that names the first cell with several digits, such as "35". It is reported only if
    /// the grid turns out not to be a grid of pencil marks.
    std::optional<ReadError> severalDigitsError{};

    PerCell<DigitSet> cellsOnAnyBoard() const {
        PerCell<DigitSet> all;
        for (const Cell cell : classic::allCells)
            all[cell] = cells[cell];
        return all;
    }

    /// Reads the cells as the candidates of a Sukaku. A cell with only one candidate becomes a
    /// clue.
    Position sukaku() const {
        PerCell<DigitSet> excluded;
        for (const Cell cell : classic::allCells)
            excluded[cell] = classic::allDigits - cells[cell];
        Position start = position();
        start.excluded = Givens(start.clues, excluded).excluded;
        return start;
    }

    /// Reads the cells as a position. A cell with one digit is a clue, or an entry if the cell is
    /// in `entered`. A cell with several digits holds pencil marks.
    Position position() const {
        static constexpr auto loneDigits = [] {
            std::array<std::uint8_t, 512> byMask{};
            for (std::uint8_t digit = 1; digit <= 9; ++digit)
                byMask[1U << digit >> 1] = digit;
            return byMask;
        }();
        classic::Grid::Bytes digits;
        unsigned extraDigits = 0;
        // This loop has no `if`, which makes it faster. That matters, because a file may hold a
        // million grids.
        for (std::size_t index = 0; index < classic::cellCount; ++index) {
            const unsigned mask = cells.items[index].mask();
            digits[index] = loneDigits[mask];
            extraDigits |= mask & (mask - 1);
        }
        const bool hasMarks = extraDigits != 0;
        Position position{classic::Grid(digits)};
        for (const Cell cell : hasMarks ? classic::CellSet::all() : classic::CellSet{})
            if (cells[cell].hasSeveral())
                position.marks[cell] = cells[cell];
        for (const Cell cell : entered) {
            position.entries.set(cell, position.clues[cell]);
            position.clues.clear(cell);
        }
        return position;
    }
};

} // namespace lowbit
