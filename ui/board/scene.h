#pragma once

#include "core/board/position.h"
#include "core/game/notes.h"

#include <QString>

#include <vector>

namespace lowbit {

/// What kind of digit a cell shows.
enum class Ink : std::uint8_t {
    Clue,
    Entry, ///< A player's, a forced one, or part of a solution.
    Guess,
    Proposed, ///< Shown before it is applied.
    Struck,   ///< Undone or to be removed: no longer on the board.
};

enum class Fill : std::uint8_t { None, Peer, Accent, Guess, Danger, Success };

using CandidateColours = PerDigit<std::optional<Colour>>;

/// What to draw in one cell. It names meanings; the painter picks the colours.
struct CellLook {
    std::optional<Digit> digit{};
    Ink ink = Ink::Clue;
    Fill fill = Fill::None;
    bool outlined = false; ///< In the strong colour of its fill.
    bool wrong = false;    ///< Clashing or mistaken: underlined.
    bool tied = false;     ///< A dashed outline: it could as well have been otherwise.
    bool deadEnd = false;

    int guessNumber = 0;

    DigitSet candidates{};
    DigitSet stressed{}; ///< Candidates that matter, or are taken as true.
    DigitSet denied{};   ///< Candidates that an argument takes as false.
    DigitSet struck{};   ///< Candidates that go.

    DigitSet corners{};
    DigitSet linked{};    ///< The ends of a player's links.
    bool centred = false; ///< The candidates stand in a run, and leave the corners free.
    std::optional<Colour> colour{};
    CandidateColours candidateColours{};

    double heat = 0; ///< From 0 to 1.
    QString caption{};
    bool breakpoint = false;

    friend bool operator==(const CellLook&, const CellLook&) = default;
};

/// A link of a chain, from one candidate to another.
struct Arrow {
    Cell from;
    Digit fromDigit;
    Cell to;
    Digit toDigit;
    bool strong = false;

    friend bool operator==(const Arrow&, const Arrow&) = default;
};

/// A picture of the board, as a value. Modes make them; the view, printer and exports paint them.
struct Scene {
    PerCell<CellLook> cells{};
    std::vector<Arrow> arrows{};
    bool awaitsInput = false; ///< Otherwise the cursor should not compete with what is shown.

    /// Clues, entries and marks, with clashes flagged.
    static Scene of(const Position& position);
    /// Tints the cursor's peers, and whatever shows its digit.
    void highlightAround(Cell cursor);
    void fill(CellSet where, Fill fill);
    /// Writes the grid's digits into the cells that have none.
    void overlay(const Grid& grid, Ink ink);
    /// The digits that stand on the board.
    Grid digits() const;

    friend bool operator==(const Scene&, const Scene&) = default;
};

} // namespace lowbit
