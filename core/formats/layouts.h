#pragma once

#include "core/formats/reading.h"

namespace lowbit {

// Each function reads one layout, and is in one of the files layout_*.cpp. At least one line must
// be left to read. A function takes no lines if its layout does not apply.
Reading readPlainGrid(Lines& lines); ///< Nine rows of just digits and dots.
Reading readXml(Lines& lines);     ///< OpenSudoku, KSudoku, and any XML or HTML with puzzles in it.
Reading readJson(Lines& lines);    ///< JSON with an object for each cell.
Reading readDimacs(Lines& lines);  ///< Clauses for a SAT solver, which are refused.
Reading readSukaku(Lines& lines);  ///< A Sukaku: nine characters for each cell.
Reading readLine(Lines& lines);    ///< 81 cells in one string, among other fields.
Reading readColumns(Lines& lines); ///< 81 fields of a table, beside an id.
Reading readArray(Lines& lines);   ///< Lists in a program or in JSON.
Reading readDeductionGrid(Lines& lines); ///< Candidates, with symbols that show a deduction.
Reading readOtherBlank(Lines& lines);    ///< A letter or `$` for every blank.
Reading readSpaces(Lines& lines);        ///< A space for every blank.
Reading readSheet(Lines& lines);         ///< A spreadsheet's rows.
Reading readTable(Lines& lines);         ///< Rows with a bar around every cell.
Reading readGrid(Lines& lines);          ///< Nine rows, with or without spaces and a frame.
Reading readTriples(Lines& lines);       ///< A list of row, column and digit.

/// Reads rows until they make whole grids, or until a line is not a row, a border or a comment.
Reading readRows(Lines& lines);
/// Refuses a puzzle that is not 9 by 9. It is called only where no layout finds a puzzle.
Reading readOtherSize(Lines& lines);

/// A layout's names, and the function that reads it.
struct LayoutReader {
    const char* keyword; ///< The name for `--read-as`.
    const char* aliases; ///< Other names that select it, such as the names for `--format`.
    Reading (*read)(Lines&);
};

/// The layouts are tried in this order at each line that may start a puzzle, until a reading is
/// certain. If all the layouts that apply find a fault, the first of them reports it.
// clang-format off
inline constexpr auto layoutReaders = std::to_array<LayoutReader>({
    {"grid",        "matrix marks sdk sdx", readPlainGrid},
    {"xml",         "",                     readXml},
    {"dimacs",      "",                     readDimacs},
    {"array",       "",                     readJson},
    {"sukaku",      "line marks grid matrix csv markdown sdx hodoku", readSukaku},
    {"line",        "csv hodoku sukaku",    readLine},
    {"columns",     "csv",                  readColumns},
    {"array",       "",                     readArray},
    {"step",        "marks",                readDeductionGrid},
    {"other-blank", "line grid matrix",     readOtherBlank},
    {"spaces",      "line grid",            readSpaces},
    {"csv",         "",                     readSheet},
    {"markdown",    "grid",                 readTable},
    {"grid",        "matrix marks sdk sdx sukaku", readGrid},
    {"triples",     "",                     readTriples},
});
// clang-format on

/// Every name that `--read-as` takes.
QStringList readableLayoutNames();

/// Tries the layouts on the next lines, and returns the reading to use. The reading holds an error
/// if two layouts find different puzzles. If `only` names a layout, a puzzle in any other layout is
/// an error too. `isAnnounced` says that an .sdk section expects a grid, and then the first reading
/// without a fault wins.
Reading readingOf(Lines& lines, const QString& only, bool isAnnounced);

} // namespace lowbit
