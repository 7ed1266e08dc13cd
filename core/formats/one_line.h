#pragma once

#include "core/formats/record.h"

#include <vector>

namespace lowbit {

/// Returns the clues if the line is just 81 digits and dots. This is the common case, and is fast.
std::optional<Grid> bareLine(QStringView line);

/// Returns the clues if the line is the code that GNOME Sudoku copies, such as `#?>H5%...`.
std::optional<Grid> gnomeCode(QStringView line);

/// Returns the puzzles that the line holds as unbroken strings, among ids, ratings and solutions.
std::vector<Record> oneLinePuzzles(QStringView line, LineNumber number);

/// Joins each run of nine rows, separated by spaces, slashes, bars or `\n`, into one string.
QString withRowsJoined(QStringView line);

/// Returns the first string in the line that is meant as a puzzle, or an empty view.
QStringView puzzleString(QStringView line);

} // namespace lowbit
