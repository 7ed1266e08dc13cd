#pragma once

#include "core/board/position.h"
#include "core/scan/reading.h"

namespace lowbit {

/// The puzzle that a picture shows, and which of its cells are uncertain.
struct Transcript {
    Position position{};
    /// The most likely reading of each cell, before the rules of Sudoku are used.
    Position firstReading{};
    /// The cells that the user should check. They include every cell in changed().
    CellSet doubtful{};
    CellSet unseen{}; ///< The doubtful cells that are wholly or partly cut off or covered.

    void markUnseen(CellSet cells) {
        unseen |= cells;
        doubtful |= cells;
    }
    /// Returns the cells in which a less likely reading was chosen, because it fits the rules.
    CellSet changed() const;
};

/// Turns the readings of the cells into a puzzle. Among the likely readings, it prefers one whose
/// clues have exactly one solution. It never puts a digit in a cell that looks blank.
Transcript transcribe(const Readings& readings);

/// Like transcribe(), but returns nothing if the cells do not look like a Sudoku. They might be an
/// empty table, a crossword or a calendar.
std::optional<Transcript> transcribeIfAPuzzle(const Readings& readings);

} // namespace lowbit
