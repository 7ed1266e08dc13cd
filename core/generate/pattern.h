#pragma once

#include "core/board/cancel.h"
#include "core/board/random.h"

#include <optional>

namespace lowbit {

/// Which cells are to hold clues, and the digits that some of them must have.
struct CluePattern {
    /// Why no digits at all can make it a puzzle with one solution.
    enum class Flaw : std::uint8_t {
        TooFewCells,
        TwoEmptyLines, ///< In one band or stack, where they could be swapped.
        FixedDigitsFail,
    };

    CellSet cells{};
    Grid fixed{};

    /// Makes the cell one with a clue, of this digit if one is given.
    void include(Cell cell, std::optional<Digit> digit) {
        cells.insert(cell);
        fixed.set(cell, digit);
    }
    void exclude(Cell cell) {
        cells.erase(cell);
        fixed.clear(cell);
    }
    /// Only those that are quick to see. A pattern without one may still have no puzzle.
    std::optional<Flaw> flaw() const;

    friend bool operator==(const CluePattern&, const CluePattern&) = default;
};

/// A puzzle with one solution, whose clues are just the pattern's. None if the pattern has a flaw;
/// otherwise it searches until it is cancelled.
std::optional<Grid> puzzleOn(const CluePattern& pattern, Random& random,
                             const Cancelled& cancelled);

} // namespace lowbit
