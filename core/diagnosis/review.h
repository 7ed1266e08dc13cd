#pragma once

#include "core/board/position.h"
#include "core/diagnosis/diagnosis.h"

namespace lowbit {

/// A player's position held against the puzzle's solutions. It keeps a fault of the puzzle apart
/// from a mistake of the player.
struct Review {
    Verdict verdict = Verdict::Unique; ///< Of the puzzle without the player's entries.
    CellSet wrongEntries{};
    CellSet wrongMarks{};  ///< Cells whose marks leave out the true digit.
    bool deadEnd = false;  ///< Of several solutions, each entry fits one, but none fits them all.
    bool narrowed = false; ///< The clues and entries allow exactly one solution.

    bool puzzleIsBroken() const { return verdict == Verdict::None || verdict == Verdict::Conflict; }
    bool hasMistakes() const { return !wrongEntries.empty() || !wrongMarks.empty() || deadEnd; }
    /// Whether deductions from the position can be trusted.
    bool isSound() const { return !puzzleIsBroken() && !hasMistakes(); }
};

Review reviewOf(const Position& position);

} // namespace lowbit
