#pragma once

#include "core/board/givens.h"

namespace lowbit {

/// With fewer, a grid cannot have just one solution.
inline constexpr int fewestCluesOfAPuzzle = 17;

/// A puzzle and a player's progress on it, kept apart. A cell holds a clue, or an entry, or marks.
struct Position {
    Grid clues{};
    Grid entries{};
    PerCell<DigitSet> marks{};
    PerCell<DigitSet> excluded{}; ///< By the rules of a Sukaku, as in Givens.

    /// The position before the first move. A Sukaku starts with its candidates as marks.
    static Position startOf(const Givens& givens);

    Givens givens() const { return {clues, excluded}; }
    bool isSukaku() const { return hasAnyDigit(excluded) && givens().isSukaku(); }
    /// The clues and the entries together.
    Grid digits() const;
    /// The digits that neither a peer nor a Sukaku's rules keep out of an empty cell.
    DigitSet candidates(Cell cell) const { return digits().candidates(cell) - excluded[cell]; }
    /// The cells whose digit clashes with a peer, or is an entry that a Sukaku excludes.
    CellSet brokenRules() const;
    bool hasEntries() const { return entries != Grid{}; }
    bool hasMarks() const { return hasAnyDigit(marks); }
    /// Whether any marks are more than the candidates that a Sukaku starts with.
    bool hasPlayersMarks() const;

    /// Sets or clears a clue, which displaces whatever the player had put in that cell.
    void setClue(Cell cell, std::optional<Digit> digit);
    /// Sets or clears an entry, and rubs its digit out of the peers' marks. Clues are locked.
    void setEntry(Cell cell, std::optional<Digit> digit);
    /// Strikes a candidate from the cell's marks, pencilling in all of them first if it has none.
    void strike(Cell cell, Digit digit);

    friend bool operator==(const Position&, const Position&) = default;
};

} // namespace lowbit
