#pragma once

#include "core/formats/record.h"

#include <vector>

namespace lowbit {

/// The clues of a line that is just 81 digits and dots: the common case, and a fast one.
std::optional<Grid> bareLine(QStringView line);

/// The clues in the code that GNOME Sudoku copies, such as `#?>H5%...`.
std::optional<Grid> gnomeCode(QStringView line);

/// The puzzles written as one unbroken string in this line, among ids, ratings and solutions.
std::vector<Record> oneLinePuzzles(QStringView line, LineNumber number);

/// The line with each run of nine rows, between spaces, slashes, bars or `\n`, made one string.
QString withRowsJoined(QStringView line);

/// Where the string of the line's first such puzzle stands; empty if there is none.
QStringView puzzleString(QStringView line);

} // namespace lowbit
