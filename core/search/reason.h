#pragma once

// Facts that explain the search's next step to a student. Each function looks only at the current
// state of the search.

#include "core/search/search.h"

#include <vector>

namespace lowbit {

/// An empty cell, with the facts by which the strategies rank cells.
struct RankedCell {
    Cell cell{};
    DigitSet candidates{};
    int emptyPeers = 0;
};

/// Returns all empty cells, sorted so that the cell which the strategy ranks highest comes first.
std::vector<RankedCell> rankedCellsOf(const Search& search);

/// Returns the other cells that have as few candidates as the cell that was just chosen. The set
/// is empty unless the strategy has just chosen a cell for having the fewest candidates, and that
/// cell is not a dead end.
CellSet tiesOf(const Search& search);

/// Returns the empty cells that have no candidate, whether or not the strategy has noticed them.
CellSet cellsWithoutCandidates(const Search& search);

/// Returns whether the search is at a cell whose last candidates only arc consistency has removed.
bool isDeadEndByArcs(const Search& search);

/// The filled cells that cause a dead end. Together they rule out every digit of one cell, or every
/// place of one digit in a unit.
struct Blockers {
    CellSet cells{}; ///< All these cells, whether they hold clues or digits of the search.
    /// The placements of the search among these cells, oldest first.
    std::vector<Candidate> placements{};
};

/// Returns the cause of a dead end. Where several digits rule out the same candidate, only one of
/// them is returned: a clue if there is one, and otherwise the oldest placement. The search must be
/// at a dead end, and isDeadEndByArcs() must be false.
Blockers blockersOf(const Search& search);

/// The guess to which the search will backtrack if it fails at the present depth.
struct BacktrackTarget {
    Candidate next{};    ///< The candidate that the search will try there.
    Cell guessedCell{};  ///< The cell that the guess fills at present.
    int guessNumber = 0; ///< 1 for the oldest guess on the grid, 2 for the next, and so on.
};

/// Returns the newest guess that has an untried candidate, or nothing if there is no such guess.
std::optional<BacktrackTarget> backtrackTargetOf(const Search& search);

} // namespace lowbit
