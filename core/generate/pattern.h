#pragma once

#include "core/board/cancel.h"
#include "core/board/random.h"

#include <optional>

namespace lowbit {

/// A design for a puzzle: the cells that must hold clues, and the digits that some of them must
/// have.
struct CluePattern {
    /// A reason why no choice of digits can turn the pattern into a puzzle with one solution.
    enum class Flaw : std::uint8_t {
        TooFewCells, ///< A puzzle needs at least fewestCluesOn() its board.
        /// Two rows, or two columns, that run through the same boxes have no clue. Swapping them in
        /// a solution would give a second solution. This is tested only under the classic rules.
        TwoEmptyLines,
        /// The fixed digits allow no solution, or every cell of the pattern is fixed and there are
        /// several solutions.
        FixedDigitsFail,
    };

    CellSet cells{};
    /// The digits that are already chosen. Their cells must be in `cells`. This grid's board is the
    /// board of the pattern.
    Grid fixed{};

    /// Adds the cell to the pattern. If a digit is given, the clue must be that digit.
    void include(Cell cell, std::optional<Digit> digit) {
        cells.insert(cell);
        fixed.set(cell, digit);
    }
    void exclude(Cell cell) {
        cells.erase(cell);
        fixed.clear(cell);
    }
    /// Returns a flaw of the pattern, or nothing if it finds none. It makes only quick tests, so a
    /// pattern that passes them may still have no puzzle. If it is cancelled, it may miss a flaw.
    std::optional<Flaw> flaw(const Cancelled& cancelled = neverCancelled) const;

    friend bool operator==(const CluePattern&, const CluePattern&) = default;
};

/// Returns a puzzle with one solution whose clues stand exactly in the pattern's cells. Returns
/// nothing if the pattern has a flaw. Otherwise it searches until it succeeds or is cancelled.
std::optional<Grid> puzzleOn(const CluePattern& pattern, Random& random,
                             const Cancelled& cancelled);

} // namespace lowbit
