#pragma once

#include "core/board/grid.h"

namespace lowbit {

/// Everything that a puzzle gives its solver. For an ordinary Sudoku that is just the clues.
///
/// A Sukaku also gives each empty cell a list of candidates, and the cell may take no other digit.
/// These lists are part of the puzzle, unlike the pencil marks of a player.
struct Givens {
    Grid clues{};
    /// The digits that are missing from each empty cell's list. An ordinary Sudoku has none.
    PerCell<DigitSet> excluded{};

    Givens() = default;
    /// This constructor is not explicit, because a grid of clues is a whole puzzle.
    Givens(const Grid& grid) : clues(grid) {}
    /// Ignores the excluded digits of any cell that has a clue.
    Givens(const Grid& grid, const PerCell<DigitSet>& excludedDigits);

    const Board& board() const { return clues.board(); }
    bool isSukaku() const { return !excluded.isBlank(); }
    /// Returns the cell's clue, or for an empty cell every digit that is not excluded from it.
    DigitSet allowedIn(Cell cell) const;
    /// Returns the same puzzle with one more clue.
    Givens with(Cell cell, Digit digit) const { return {clues.with(cell, digit), excluded}; }
    /// Returns Grid::toLine() of the clues. A classic Sukaku has 729 characters: nine for each
    /// cell, with
    /// '.' for a digit that is not allowed. For example, ".2..5...." is a cell that allows only 2
    /// and 5.
    std::string toLine() const;

    friend bool operator==(const Givens&, const Givens&) = default;
};

} // namespace lowbit
