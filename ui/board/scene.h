#pragma once

#include "core/board/position.h"
#include "core/game/notes.h"

#include <QString>

#include <vector>

namespace lowbit {

/// What kind of digit a cell shows.
enum class Ink : std::uint8_t {
    Clue,
    Entry, ///< A player's digit, a forced digit of the search, or a digit of a solution.
    Guess,
    Proposed, ///< A suggested change that has not been made yet.
    Struck,   ///< Crossed out: the digit was undone, or would be removed.
};

/// The background of a cell.
enum class Fill : std::uint8_t { None, Peer, Accent, Guess, Danger, Success };

using CandidateColours = PerDigit<std::optional<Colour>>;

/// What to draw in one cell. The members give meanings, such as "guess" or "wrong". BoardPainter
/// picks the colour for each meaning.
struct CellLook {
    std::optional<Digit> digit{};
    Ink ink = Ink::Clue;
    Fill fill = Fill::None;
    bool outlined = false; ///< The cell has a border in a darker shade of its fill.
    bool wrong = false;    ///< The digit clashes or is a mistake, and is underlined.
    /// The cell has a dashed border. In a search, this marks a cell that the strategy rates as
    /// equally good as the cell that it chose. Other scenes use the border too, for example for a
    /// clue that the puzzle does not need.
    bool dashed = false;
    bool deadEnd = false;

    int guessNumber = 0; ///< 1 for the oldest guess on the board, 2 for the next; 0 for no guess.

    DigitSet candidates{};
    /// Candidates that are highlighted, or that a hint's explanation assumes to be true.
    DigitSet stressed{};
    DigitSet denied{}; ///< Candidates that a hint's explanation assumes to be false.
    DigitSet struck{}; ///< Candidates that a deduction removes.

    DigitSet corners{};   ///< The player's corner marks.
    DigitSet linked{};    ///< Candidates at which a link that the player has drawn starts or ends.
    bool centred = false; ///< The candidates are drawn side by side in the centre.
    std::optional<Colour> colour{};
    CandidateColours candidateColours{};

    /// The cell's value in the heat map, which colours each cell by how many placements the search
    /// made there. The value goes from 0 (no placements) to 1 (the most placements).
    double heat = 0;
    QString caption{};
    /// While someone draws a jigsaw, each cell shows the number of its region, on that region's
    /// colour.
    bool showsRegion = false;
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

/// A description of everything that the board shows. The modes Edit, Play and Watch make scenes.
/// BoardPainter draws them on the screen, on paper and in picture files.
struct Scene {
    Board board{};
    PerCell<CellLook> cells{};
    std::vector<Arrow> arrows{};
    /// Whether the person is expected to type. If not, the cursor is drawn faintly.
    bool awaitsInput = false;
    bool hidesCursor = false; ///< True if choosing a cell would do nothing.
    CellSet editable{};       ///< The cells that accept a digit.

    /// Returns a scene with the clues, entries and pencil marks. Clashes are shown as wrong.
    static Scene of(const Position& position);
    /// Tints the cursor's peers, and every cell or candidate that shows the same digit as the
    /// cursor's cell.
    void highlightAround(Cell cursor);
    void fill(CellSet where, Fill fill);
    /// Copies the grid's digits into the scene's empty cells.
    void overlay(const Grid& grid, Ink ink);
    /// Returns the digits on the board, without the crossed-out digits.
    Grid digits() const;

    friend bool operator==(const Scene&, const Scene&) = default;
};

} // namespace lowbit
