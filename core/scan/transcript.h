#pragma once

#include "core/board/position.h"
#include "core/scan/reading.h"

namespace lowbit {

/// The puzzle that a picture shows, and how far to trust it.
struct Transcript {
    Position position{};
    Position atFirstSight{}; ///< The likeliest reading of each cell, taken alone.
    CellSet doubtful{};      ///< Worth a look. Every changed cell is.
    CellSet unseen{};        ///< The doubtful cells that are cut off or covered, wholly or in part.

    void markUnseen(CellSet cells) {
        unseen |= cells;
        doubtful |= cells;
    }
    /// The cells in which the rules preferred a less likely reading.
    CellSet changed() const;
};

/// Among the likely readings, prefers one whose clues have a single solution. A cell that looks
/// blank stays blank, whatever a digit there would achieve.
Transcript transcribe(const Readings& readings);

/// The same, unless the cells are no Sudoku but an empty table, a crossword or a calendar.
std::optional<Transcript> transcribeIfAPuzzle(const Readings& readings);

} // namespace lowbit
