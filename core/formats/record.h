#pragma once

#include "core/game/puzzle.h"

#include <vector>

namespace lowbit {

/// A way to set a puzzle out as text. Those before Xml can be written.
enum class Layout : std::uint8_t {
    Line,
    Grid,
    Matrix,
    Csv,
    Markdown,
    Array,
    Marks,
    Sdk,
    Sdx,
    Hodoku,
    Xml,
    Sukaku, ///< 729 places for candidates, which are rules of the puzzle.
};

/// Counts from 1.
using LineNumber = std::int64_t;

inline constexpr qsizetype longestLine = 16'000'000; ///< In characters.
inline constexpr qsizetype longestXmlItem = 2'000'000;
inline constexpr int deepestNesting = 64; ///< Of brackets or XML elements.

struct ReadError {
    enum class Cause : std::uint8_t {
        NoPuzzle,            ///< The whole input held none.
        CellsInLine,         ///< `count` cells where 81 belong.
        CellsInRow,          ///< `count` cells where 9 belong.
        RowsInGrid,          ///< `count` rows where 9 belong.
        NotACell,            ///< `text` stands where a cell belongs.
        LooseGrid,           ///< Empty rows or columns leave open where the grid starts.
        StrayState,          ///< Progress that does not fit the puzzle before it.
        UnknownCode,         ///< A long string in no known encoding.
        NotText,             ///< Binary data, or text in another encoding than the rest.
        RoundedNumber,       ///< A spreadsheet took 81 digits for a number.
        NotClassic,          ///< A variant, named by `text`.
        OtherSize,           ///< A puzzle of `count` by `count` cells.
        Pattern,             ///< Marks where clues would stand, and no digit.
        Unexplained,         ///< Digits enough for a puzzle, in no known layout.
        BadJson,             ///< `text` is the parser's complaint.
        BadXml,              ///< `text` is the parser's complaint.
        CandidateOutOfPlace, ///< The 729 places of candidates break off at the one numbered
                             ///< `count`.
        NotATriple,          ///< In a list of clues, a line is not a row, a column and a digit.
        CellTwice,           ///< A list of clues names the cell `text` again.
        NoPuzzleField,       ///< A table's row has a solution, and no puzzle beside it.
        Formula,             ///< Clauses for a SAT solver.
        TwoReadings,         ///< `text` has the keywords of both layouts, with a space between.
        OtherLayout,         ///< It is in the layout `text`, and another was asked for.
        Binary,              ///< Reading stopped here.
        LineTooLong,         ///< Reading stopped here.
        NestedTooDeep,       ///< Reading stopped here.
        TagTooLong,          ///< Reading stopped here.
    };
    Cause cause = Cause::NoPuzzle;
    LineNumber line = 1;
    qsizetype count = 0;
    QString text{};
    QString cells{}; ///< As many of the 81 as could be made out, to show while it is mended.
};

/// What a line of a text turned out to be.
enum class LineRole : std::uint8_t {
    Empty,
    Comment,
    Text, ///< A title, or other prose.
    Border,
    Labels,
    Row,
    Puzzle, ///< All of one, or of several.
    Solution,
    Section, ///< A section's name, a setting or a move.
    Code,    ///< Of the program or the XML around the puzzles.
};

/// The lines from `first` to `last`.
struct LineSpan {
    LineNumber first = 0;
    LineNumber last = 0;
};

/// Lines of a record that its Puzzle accounts for, and that change when the Puzzle does.
struct Part {
    enum class Kind : std::uint8_t {
        Clues,
        State,
        Marks,
        TimeHeader, ///< `[Time]`
        Seconds,    ///< `seconds=754`
        Move,       ///< `I024` or `E03002`
        Note,       ///< A line of notes or of a bookmark, or their section's name.
    };
    Kind kind = Kind::Clues;
    LineSpan lines{}; ///< For a grid, from its column labels or first row to its last row.

    // Only for a grid:
    LineNumber header = 0;            ///< The line of its section's name, if it has one.
    std::array<LineNumber, 9> rows{}; ///< Several rows may share a line.
    PerCell<DigitSet> cells{};
    CellSet entered{}; ///< Cells flagged as a player's.

    bool isGrid() const {
        return kind == Kind::Clues || kind == Kind::State || kind == Kind::Marks;
    }
};

/// How much a reader tells about each record.
enum class Detail : std::uint8_t {
    Puzzles,
    Parts, ///< Also its parts, which take memory in proportion to its length.
};

/// One puzzle of an input, or the reason why the text in its place is unreadable.
struct Record {
    Puzzle puzzle{};
    Layout layout = Layout::Line;
    LineSpan lines{};
    LineNumber titleLine = 0; ///< Where the title stands, if it has a line of its own.
    std::optional<ReadError> error{};
    /// Only with Detail::Parts, the clues first. A puzzle written as one string has none.
    std::vector<Part> parts{};
    /// It is a full grid that shares its line with a puzzle, though it does not solve that puzzle.
    bool isBesidePuzzle = false;
    /// It is a program's list of cells and digits, which could as well be moves as clues.
    bool listsCells = false;

    static Record unreadable(ReadError error, Layout layout = Layout::Line) {
        return {.layout = layout, .lines = {error.line, error.line}, .error = std::move(error)};
    }
};

} // namespace lowbit
