#pragma once

// A model of the backtracking solvers that students write. Everything that a student can get wrong
// is data in the model: which cells a check reads, which digits the loop tries, and so on. So a
// test can put a fault into a solver and run the solver at once, without a compiler.

#include "core/board/grid.h"

#include <bitset>
#include <vector>

namespace lowbit::mutation {

using classic::cellCount;

/// How a solver finds out whether a digit fits into a cell.
enum class Check : std::uint8_t {
    ScanThenPlace, ///< It reads the cell's row, column and box on the board.
    PlaceThenScan, ///< It writes the digit first, and then reads the other cells of the three
                   ///< units.
    Tables,        ///< It keeps a table of used digits for each unit, and sets and clears entries.
    Masks,         ///< It keeps the tables as bits, flips them, and reads them once in each call.
};
/// How a solver chooses the next cell.
enum class Choice : std::uint8_t { FirstBlank, ListOfBlanks, FewestCandidates };
/// The order in which a solver looks at the cells.
enum class Walk : std::uint8_t { Rows, Columns, Boxes, Backwards };
enum class Digits : std::uint8_t { Ascending, Descending };
/// The singles that a solver fills in before each guess. Such a solver undoes a guess by going back
/// to a copy of its state.
enum class Singles : std::uint8_t { None, Naked, NakedAndHidden };

/// One way to write a solver.
struct Style {
    const char* name;
    Check check;
    Choice choice;
    Walk walk = Walk::Rows;
    Digits digits = Digits::Ascending;
    Singles singles = Singles::None;

    bool scans() const { return check == Check::ScanThenPlace || check == Check::PlaceThenScan; }
};

/// A fault in the order or the presence of a solver's statements.
enum class Slip : std::uint8_t {
    None,
    LeavesDigitOnBoard,
    IgnoresSuccess,
    UndoesBeforeReturning,
    SucceedsAtDeadEnd,
    SkipsCellWithoutCandidates,
    ComparesCellWithItself,
    UndoesOnlyTheGuess,
    PlacesSinglesTogether,
};

/// The four places where a solver uses its tables.
enum Access : std::uint8_t { LoadClue, TestDigit, PlaceDigit, UndoDigit };

/// A solver. It is right until a test changes a member. Cells are numbered from 0 to 80. The `kind`
/// of a unit is 0 for a row, 1 for a column and 2 for a box. In a mask, bit d stands for digit d.
struct Solver {
    /// In place of a cell or a table, this number means that the solver leaves the access out.
    static constexpr std::uint8_t nothing = cellCount;
    static constexpr unsigned oneToNine = 0b11'1111'1110;
    template <typename Value>
    using ByCellAndKind = std::array<std::array<Value, 3>, cellCount>;

    explicit Solver(const Style& chosen);

    Style style;
    std::vector<int> cells; ///< The cells that the solver fills, in the order of its Walk.
    /// `scanned[cell][kind]` holds the cells that a scan reads.
    ByCellAndKind<std::array<std::uint8_t, 9>> scanned{};
    /// `table[access][cell][kind]` is the number of the row, column or box whose table is used.
    std::array<ByCellAndKind<std::uint8_t>, 4> table{};
    std::bitset<cellCount> unreadClues; ///< The cells that the solver takes to be blank.
    unsigned triedDigits = oneToNine;
    unsigned loadedDigits = oneToNine; ///< The clues that get into the tables.
    unsigned undoneDigits = ~0U;
    std::array<unsigned, 3> checkedDigits{~0U, ~0U, ~0U}; ///< One mask for each kind of unit.
    std::size_t mostBlanks = cellCount;                   ///< The room in the list of blanks.
    int mostTries = 11; ///< How many digits the solver places in a cell before it gives up.
    int mostNestedGuesses = 999;
    Slip slip = Slip::None;
};

/// Returns the number of the cell's row, column or box.
constexpr int unitOf(int cell, int kind) {
    return std::array{cell / 9, cell % 9, cell / 27 * 3 + cell % 9 / 3}[kind];
}

/// Returns the cell at a position, from 0 to 8, of a row, column or box.
constexpr int cellAt(int kind, int unit, int position) {
    return std::array{unit * 9 + position, position * 9 + unit,
                      unit / 3 * 27 + unit % 3 * 3 + position / 3 * 9 + position % 3}[kind];
}

/// How often a solver may work out the candidates of a cell for one puzzle. A plain solver in
/// Python does this much work in less than half a second.
inline constexpr int workLimit = 20'000;

struct Attempt {
    /// `Wrong` means a wrong board at the end, or a recursion that never ends.
    enum class End : std::uint8_t { Right, Wrong, OutOfTime };
    End end;
    int work;
};

/// Runs the solver on a puzzle whose only solution is `solution`.
Attempt attempt(const Solver& solver, const Grid& puzzle, const Grid& solution);

} // namespace lowbit::mutation
