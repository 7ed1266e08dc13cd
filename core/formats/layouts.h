#pragma once

#include "core/formats/reading.h"

namespace lowbit {

// These layouts read 9 by 9 grids. other_boards.h has the layouts for other sizes and for jigsaws.
//
// Each function tries to read the next lines in one layout, and is defined in one of the files
// layout_*.cpp. At least one line must be left to read. If the lines are not in its layout, the
// function returns an empty Reading (see reading.h).
Reading readPlainGrid(Lines& lines); ///< Nine rows of just digits and dots.
Reading readXml(Lines& lines);     ///< OpenSudoku, KSudoku, and any XML or HTML with puzzles in it.
Reading readJson(Lines& lines);    ///< JSON with an object for each cell.
Reading readDimacs(Lines& lines);  ///< A logic formula in the DIMACS format. It gives an error.
Reading readSukaku(Lines& lines);  ///< A Sukaku: nine characters for each cell.
Reading readLine(Lines& lines);    ///< 81 cells in one string, among other fields.
Reading readColumns(Lines& lines); ///< One table line with an id and a field for each cell.
Reading readArray(Lines& lines);   ///< Lists in a program or in JSON.
Reading readDeductionGrid(Lines& lines); ///< Candidates with extra symbols, such as `*36`.
Reading readOtherBlank(Lines& lines);    ///< A letter or `$` for every blank.
Reading readSpaces(Lines& lines);        ///< A space for every blank.
Reading readSheet(Lines& lines);         ///< A spreadsheet's rows.
Reading readTable(Lines& lines);         ///< Rows with a "|" on both sides of every cell.
Reading readGrid(Lines& lines);          ///< Nine rows, with or without spaces and a frame.
Reading readTriples(Lines& lines);       ///< Clues as row, column and digit: "1 2 4".

/// A faster way to read the simplest texts that readSheet(), readTable() and readArray() read.
Reading readPlainTable(Lines& lines);
/// Whether every 1 is in column 1, every 2 in column 2 and so on. Such a grid may be the start of a
/// Sukaku (see layout_sukaku.cpp).
bool mayBeSukaku(const RawGrid& raw);

/// Reads rows until they make whole grids, or until a line is not a row, a border or a comment.
Reading readRows(Lines& lines);

/// A layout's names, and the function that reads it.
struct LayoutReader {
    const char* keyword; ///< The name for `--read-as`.
    const char* aliases; ///< Other names that select it, such as the names for `--format`.
    Reading (*read)(Lines&);
};

/// At each line that may start a puzzle, the layouts are tried in this order, until one of them
/// sets Reading::isCertain. If every layout that recognises the lines finds an error in them, the
/// error of the first such layout is reported.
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

/// Tries the layouts on the next lines, and returns the Reading to use. The Reading holds an error
/// if two layouts find different puzzles. If `only` names a layout, a puzzle in any other layout is
/// an error too. `isAnnounced` says that a line such as `[Puzzle]` has announced a grid. In that
/// case two different puzzles are not an error, and the first Reading without an error is used.
Reading readingOf(Lines& lines, const QString& only, bool isAnnounced);

} // namespace lowbit
