#pragma once

#include "core/formats/reading.h"

namespace lowbit {

// Each is in a file layout_NAME.cpp. There must be a first line.
Reading readPlainGrid(Lines& lines); ///< Nine rows of just digits and dots.
Reading readXml(Lines& lines);     ///< OpenSudoku, KSudoku, and any XML or HTML with puzzles in it.
Reading readJson(Lines& lines);    ///< JSON with an object for each cell.
Reading readDimacs(Lines& lines);  ///< Clauses for a SAT solver, which are refused.
Reading readSukaku(Lines& lines);  ///< 729 places for candidates.
Reading readLine(Lines& lines);    ///< 81 cells in one string, among other fields.
Reading readColumns(Lines& lines); ///< 81 fields of a table, beside an id.
Reading readArray(Lines& lines);   ///< Lists in a program or in JSON.
Reading readStep(Lines& lines);    ///< A grid of candidates with the marks of a solving step.
Reading readOtherBlank(Lines& lines); ///< A letter or `$` for every blank.
Reading readSpaces(Lines& lines);     ///< A space for every blank.
Reading readSheet(Lines& lines);      ///< A spreadsheet's rows.
Reading readTable(Lines& lines);      ///< Rows with a bar around every cell.
Reading readGrid(Lines& lines);       ///< Nine rows, bare, spaced or framed.
Reading readTriples(Lines& lines);    ///< A list of row, column and digit.

/// Reads on from a row until the rows make whole grids, or something other than a row, a border or
/// a comment comes.
Reading readRows(Lines& lines);
/// Refuses a puzzle that is not 9 by 9. It is asked only where no layout finds a puzzle.
Reading readOtherSize(Lines& lines);

struct LayoutReader {
    const char* keyword; ///< As `--read-as` takes it.
    const char* aliases; ///< Further names that ask for it, such as those of `--format`.
    Reading (*read)(Lines&);
};

/// Every layout is asked at every line that may start a puzzle. Where all that apply find a fault,
/// the first of them names it.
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
    {"step",        "marks",                readStep},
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

/// The one reading of the lines ahead, or an error if two give different puzzles. With the name of
/// a layout in `only`, a puzzle in any other is an error too.
/// `isAnnounced` says that a section has named what follows, so the first sound reading stands.
Reading readingOf(Lines& lines, const QString& only, bool isAnnounced);

} // namespace lowbit
