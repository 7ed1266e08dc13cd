#pragma once

#include "core/board/grid.h"

namespace lowbit {

/// With fewer, a grid cannot have just one solution.
inline constexpr int fewestCluesOfAPuzzle = 17;

/// A puzzle and a player's progress on it, kept apart. A cell holds a clue, or an entry, or marks.
struct Position {
    Grid clues{};
    Grid entries{};
    PerCell<DigitSet> marks{};

    /// The clues and the entries together.
    Grid digits() const;
    bool hasEntries() const { return entries != Grid{}; }
    bool hasMarks() const;

    /// Sets or clears a clue, which displaces whatever the player had put in that cell.
    void setClue(Cell cell, std::optional<Digit> digit);
    /// Sets or clears an entry, and rubs its digit out of the peers' marks. Clues are locked.
    void setEntry(Cell cell, std::optional<Digit> digit);
    /// Strikes a candidate from the cell's marks, pencilling in all of them first if it has none.
    void strike(Cell cell, Digit digit);

    friend bool operator==(const Position&, const Position&) = default;
};

} // namespace lowbit
