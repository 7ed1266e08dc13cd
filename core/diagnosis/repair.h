#pragma once

#include "core/board/cancel.h"
#include "core/board/grid.h"

#include <vector>

namespace lowbit {

/// The mistakes that people make in copying a puzzle, commonest first.
enum class Slip : std::uint8_t {
    WrongDigit,
    MisplacedClue,
    SwappedClues,
    MissingClue,
    ExtraClue,
    ShiftedRow,
    DroppedCell, ///< In typing all 81 in one go, so that every later clue is a cell early.
    DoubledCell, ///< The same, with every later clue a cell late.
};

/// A puzzle with exactly one solution, from which one slip gives the grid that was typed.
struct Repair {
    Slip slip;
    Grid puzzle;
    Cell cell;  ///< Where the slip is; for a shifted row, the first clue that moves.
    Cell other; ///< Where that clue belongs, if it moves.
    std::optional<Cell> restored{}; ///< A clue that a dropped or doubled cell cost.
};

/// All repairs of a grid that is not unique, likeliest first.
std::vector<Repair> findRepairs(const Grid& typed, const Cancelled& cancelled = neverCancelled);

} // namespace lowbit
