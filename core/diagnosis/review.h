#pragma once

#include "core/board/position.h"
#include "core/diagnosis/diagnosis.h"

namespace lowbit {

/// The result of comparing a player's position (the clues, entries and pencil marks) with the
/// puzzle's solutions. It tells apart two problems: a fault in the puzzle, and a mistake by the
/// player.
struct Review {
    Verdict verdict = Verdict::Unique; ///< The verdict on the puzzle without the player's entries.
    CellSet wrongEntries{};
    CellSet wrongMarks{}; ///< The cells whose pencil marks leave out the correct digit.
    /// Each entry fits some solution of the puzzle, but no solution fits all the entries.
    bool deadEnd = false;
    bool hasOneSolution = false; ///< The clues and the entries together allow exactly one solution.
    /// The cells whose pencil marks leave out a digit that the cell holds in some solution. A
    /// deduction must not assume that these marks list all the cell's candidates. If there is only
    /// one solution, these cells are the same as `wrongMarks`.
    CellSet incompleteMarks{};

    bool puzzleIsBroken() const { return verdict == Verdict::None || verdict == Verdict::Conflict; }
    bool hasMistakes() const { return !wrongEntries.empty() || !wrongMarks.empty() || deadEnd; }
    /// Returns whether deductions from the position can be trusted.
    bool isSound() const { return !puzzleIsBroken() && !hasMistakes(); }
};

/// Reviews a position. If it is cancelled, the result has no meaning.
Review reviewOf(const Position& position, const Cancelled& cancelled = neverCancelled);

} // namespace lowbit
