#pragma once

#include "core/board/cancel.h"
#include "core/board/grid.h"

#include <vector>

namespace lowbit {

/// A mistake that people make when they copy a puzzle. The most common come first.
enum class Slip : std::uint8_t {
    WrongDigit,
    MisplacedClue,
    SwappedClues,
    MissingClue,
    ExtraClue,
    ShiftedRow,
    DroppedCell, ///< A cell was skipped while typing them all, so every later clue is one cell
                 ///< early.
    DoubledCell, ///< A cell was typed twice, so every later clue is one cell late.
};

/// A puzzle that the user may have meant to type. It has exactly one solution, and one slip turns
/// it into the grid that was typed.
struct Repair {
    Slip slip;
    Grid puzzle;
    Cell cell;  ///< Where the slip is. For a shifted row, this is the first clue that moves.
    Cell other; ///< The cell where the clue in `cell` belongs, if the repair moves that clue.
    /// A dropped or doubled cell can make a clue disappear from the typed grid. If the repair puts
    /// such a clue back, this is its cell.
    std::optional<Cell> restored{};
};

/// Returns whether a grid on a board larger than 9 by 9 is clearly still being typed: it has clues
/// in less than a fifth of its cells, or its last three rows are empty. No published puzzle is one
/// slip away from such a grid, and looking for corrections would be slow.
bool isFarFromFinished(const Grid& typed);

/// Returns the repairs of a grid that has no solution or several, most likely first. On the classic
/// board, these are all the repairs. On other boards the work is limited, so a very hard puzzle may
/// have more. If `isComplete` is given, it gets whether every possible slip was tried.
std::vector<Repair> findRepairs(const Grid& typed, const Cancelled& cancelled = neverCancelled,
                                bool* isComplete = nullptr);

} // namespace lowbit
