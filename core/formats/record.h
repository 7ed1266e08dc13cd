#pragma once

#include "core/game/puzzle.h"

#include <QStringList>

#include <algorithm>
#include <vector>

namespace lowbit {

/// A way to write a puzzle as text. Lowbit writes all the layouts that come before Xml.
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
    Sukaku, ///< Nine characters for each cell, which list the digits that the puzzle allows there.
};

/// A line's number, counting from 1.
using LineNumber = std::int64_t;

inline constexpr qsizetype longestLine = 16'000'000; ///< In characters.
inline constexpr qsizetype longestXmlItem = 2'000'000;
inline constexpr int deepestNesting = 64; ///< In levels of brackets or XML elements.

/// Why a part of a text cannot be read. The cause says what `count` and `text` mean.
struct ReadError {
    enum class Cause : std::uint8_t {
        NoPuzzle,      ///< The whole input held no puzzle.
        CellsInLine,   ///< A line has `count` cells instead of `size` times `size`.
        CellsInRow,    ///< A row has `count` cells instead of `size`.
        RowsInGrid,    ///< A grid has `count` rows instead of `size`.
        NotACell,      ///< `text` stands where a cell belongs.
        LooseGrid,     ///< Empty rows or columns make it unclear where the grid starts.
        StrayState,    ///< Saved progress does not fit the puzzle before it, or has no puzzle.
        UnknownCode,   ///< A long string in no known encoding.
        NotText,       ///< Binary data, or text in another encoding than the rest.
        RoundedNumber, ///< A spreadsheet rounded the 81 digits to a number such as 5.3E+80.
        NotClassic,    ///< An unknown variant named `text`, or a jigsaw without regions.
        OtherSize,     ///< No board has `count` by `count` cells.
        Pattern,       ///< The grid only shows which cells would hold clues, and has no digit.
        Unexplained,   ///< There are enough digits for a puzzle, but in no known layout.
        BadJson,       ///< The JSON is invalid. `text` is the parser's error message.
        BadXml,        ///< The XML is invalid. `text` is the parser's error message.
        CandidateOutOfPlace, ///< Character number `count` of a Sukaku's 729 is wrong or missing.
        NotATriple,          ///< In a list of clues, a line is not a row, a column and a digit.
        CellTwice,           ///< A list of clues names the cell `text` again.
        NoPuzzleField,       ///< A line of a table has a solution, but no puzzle.
        Formula,             ///< The text is a formula for a SAT solver; see layout_dimacs.cpp.
        TwoReadings,         ///< Two layouts give different puzzles. `text` has both their names.
        OtherLayout,         ///< The layout is `text`, but another was asked for.
        TwoAlphabets,        ///< Two alphabets give different puzzles. `text` has both their names.
        PieceOfClassic,      ///< `count` by `count` cells may be left of a 9 by 9 puzzle.
        RulesForOtherSize,   ///< The rules named `text` do not exist for the size `count`.
        TooManyRegions,      ///< A jigsaw has more regions than digits.
        BadBoard,            ///< The description of a board is damaged.
        NewerVersion,        ///< The .sdk record has a version that this Lowbit does not know.
        Binary,              ///< The input is not a text file. Reading stops.
        LineTooLong,         ///< A line exceeds longestLine. Reading stops.
        NestedTooDeep,       ///< Nesting exceeds deepestNesting. Reading stops.
        TagTooLong,          ///< A tag or a text in XML exceeds longestXmlItem. Reading stops.
    };
    Cause cause = Cause::NoPuzzle;
    LineNumber line = 1;
    qsizetype count = 0;
    QString text{};
    QString cells{}; ///< The cells that could be read, to show while the user corrects the text.
    int size = 9;    ///< The size of the board that the text seems to be meant for.

    /// If the text can be read in several ways, returns the names that ReadOptions::only takes to
    /// choose one of them. Otherwise returns an empty list.
    QStringList choices() const {
        if (cause == Cause::PieceOfClassic)
            return {QString("%1x%1").arg(count)};
        return cause == Cause::TwoReadings || cause == Cause::TwoAlphabets ? text.split(u' ')
                                                                           : QStringList();
    }
};

/// What a line of a text turned out to be.
enum class LineRole : std::uint8_t {
    Empty,
    Comment,
    Text, ///< A title, or other prose.
    Border,
    Labels,
    Row,
    Puzzle, ///< One or more whole puzzles.
    Solution,
    Section, ///< In an .sdk file: `[State]`, `seconds=754`, a saved move and so on.
    Code,    ///< The program or the XML around the puzzles.
    End,     ///< The word `end`, after which nothing more is read.
};

/// The lines from `first` to `last`.
struct LineSpan {
    LineNumber first = 0;
    LineNumber last = 0;
};

/// A range of characters, or of bytes, in one line. An empty field, as in "1,,2", has a start and
/// the size 0.
struct TextSpan {
    qsizetype start = -1; ///< Negative if the place is not known.
    qsizetype size = 0;

    qsizetype end() const { return start + size; }
    /// Returns the place of `part`, which must be a view into `line`.
    static TextSpan of(QStringView part, QStringView line) {
        Q_ASSERT(part.begin() >= line.begin() && part.end() <= line.end());
        return {part.begin() - line.begin(), part.size()};
    }
};

/// Says which lines of a file hold one piece of a Puzzle, such as its clues or its pencil marks.
/// Saving rewrites only such lines.
struct Part {
    enum class Kind : std::uint8_t {
        Clues,
        /// A grid that shows the clues and the player's entries together.
        State,
        Marks,
        Regions,    ///< The region map of a jigsaw. See regions.h.
        TimeHeader, ///< The line `[Time]`.
        Seconds,    ///< The playing time, such as `seconds=754`.
        Move,       ///< A saved move, such as `I024`. See SdkReader::readMove().
        Note,       ///< A line of a section that only Lowbit uses. See note_sections.h.
    };
    Kind kind = Kind::Clues;
    LineSpan lines{}; ///< For a grid, from its column labels or first row to its last row.

    // The remaining members are set only for a grid.
    /// The number of the line with the grid's section name, such as `[State]`, or 0 if there is
    /// none.
    LineNumber header = 0;
    std::vector<LineNumber> rows{}; ///< The line of each row. Several rows may share a line.
    PerCell<DigitSet> cells{};
    CellSet entered{}; ///< Cells written as a player's entries, such as "u5".
    /// Where each cell stood in its line, counted in the text that TextLine::plain() returns. The
    /// list is empty if the layout does not record this. Saving then cannot replace individual
    /// cells.
    std::vector<TextSpan> spans{};
    Board board{}; ///< The size of the grid, and the symbols that its cells are written in.

    bool isGrid() const {
        return kind == Kind::Clues || kind == Kind::State || kind == Kind::Marks;
    }
};

/// How much a reader tells about each record.
enum class Detail : std::uint8_t {
    Puzzles,
    Parts, ///< Also fills Record::parts. Saving needs the parts, but they cost time and memory.
};

/// One puzzle of an input, or the reason why the text in its place is unreadable.
struct Record {
    Puzzle puzzle{};
    Layout layout = Layout::Line;
    LineSpan lines{};
    LineNumber titleLine = 0; ///< Where the title stands, if it has a line of its own.
    std::optional<ReadError> error{};
    /// Where the clues, the progress and so on stand in the file. The clues come first. The list is
    /// filled only with Detail::Parts, and stays empty for 81 cells that are written as one string.
    std::vector<Part> parts{};
    /// The record is a full grid that shares its line with a puzzle, but does not solve that
    /// puzzle.
    bool isBesidePuzzle = false;
    /// True if the record was read from a list of cells and digits in a program or in JSON, such as
    /// `given(1,2,4).` Such a list may hold a player's moves instead of clues.
    bool listsCells = false;
    /// True if the layout itself says which rules apply, so that titles and options cannot.
    bool statesRules = false;

    static Record unreadable(ReadError error, Layout layout = Layout::Line) {
        return {.layout = layout, .lines = {error.line, error.line}, .error = std::move(error)};
    }
};

/// Whether the grid has no blank. This is faster than Grid::blanks().
inline bool isFull(const Grid& grid) {
    return std::ranges::all_of(grid.board().cells(),
                               [&](Cell cell) { return grid[cell].has_value(); });
}

} // namespace lowbit
