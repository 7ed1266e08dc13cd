#pragma once

#include "core/board/givens.h"

namespace lowbit {

/// A classic Sudoku with fewer clues than this never has exactly one solution.
inline constexpr int fewestCluesOfAPuzzle = 17;

/// Returns a number of clues below which no puzzle on this board has exactly one solution. If two
/// digits are both missing from the clues, they can be swapped in any solution.
inline int fewestCluesOn(const Board& board) {
    return board.isClassic() ? fewestCluesOfAPuzzle : board.size() - 1;
}

/// A puzzle together with a player's progress on it. Each cell holds at most one of these: a clue
/// (given by the puzzle), an entry (written by the player) or pencil marks.
struct Position {
    Grid clues{};
    Grid entries{clues.board()}; ///< It must be on the same board as `clues`.
    PerCell<DigitSet> marks{};
    PerCell<DigitSet> excluded{}; ///< The digits that a Sukaku forbids; see Givens.

    /// Returns the position before the first move. A Sukaku's candidates start as pencil marks.
    static Position startOf(const Givens& givens);

    const Board& board() const { return clues.board(); }
    /// Returns the same position on another board, without the digits that do not fit there.
    Position on(const Board& other) const;
    Givens givens() const { return {clues, excluded}; }
    bool isSukaku() const { return !excluded.isBlank() && givens().isSukaku(); }
    /// Returns the clues and the entries in one grid.
    Grid digits() const;
    /// Returns the digits that an empty cell can take: no peer holds them, and they are not in
    /// `excluded`.
    DigitSet candidates(Cell cell) const { return digits().candidates(cell) - excluded[cell]; }
    /// Returns the cells that clash with a peer, and the cells whose entry a Sukaku excludes.
    CellSet brokenRules() const;
    bool hasEntries() const { return !entries.isEmpty(); }
    bool hasMarks() const { return !marks.isBlank(); }
    /// Returns whether there are pencil marks other than the candidates that a Sukaku starts with.
    bool hasPlayersMarks() const;

    /// Sets or clears a clue. A new clue removes the cell's entry and pencil marks.
    void setClue(Cell cell, std::optional<Digit> digit);
    /// Sets or clears an entry, and clears the cell's pencil marks. A new digit is also removed
    /// from the pencil marks of the peers. Does nothing if the cell holds a clue.
    void setEntry(Cell cell, std::optional<Digit> digit);
    /// Removes a digit from the cell's pencil marks. If the cell has no pencil marks, all its
    /// candidates are first written as pencil marks.
    void strike(Cell cell, Digit digit);

    friend bool operator==(const Position&, const Position&) = default;
};

} // namespace lowbit
