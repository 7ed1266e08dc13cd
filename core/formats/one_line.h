#pragma once

#include "core/formats/record.h"

#include <vector>

namespace lowbit {

/// Returns the clues if the line is just 81 digits and dots. This is the common case, and is fast.
std::optional<classic::Grid> bareLine(QStringView line);

/// Returns the clues if the line is a puzzle in the short encoding that the game GNOME Sudoku
/// copies to the clipboard, such as `#?>H5%...`.
std::optional<Grid> gnomeCode(QStringView line);

/// Returns a record for each puzzle that the line holds as one string of cells with no separators,
/// such as "53..7....6..195...". The line may also hold other text, such as an id or a rating,
/// which becomes the title if there is only one puzzle. A puzzle's solution in the same line is
/// skipped. `number` is the line's number.
std::vector<Record> oneLinePuzzles(QStringView line, LineNumber number);

/// Returns the other text of a puzzle's line as a title, without its punctuation.
QString titleFrom(QString rest);

/// Finds nine groups of nine digits or dots, such as "53..7..../6..195.../" and so on, and joins
/// them into one string of 81 characters. The groups may be separated by spaces, "/", "|" or the
/// two characters `\n`. Returns the line with every such puzzle joined.
QString withRowsJoined(QStringView line);

/// Returns the first part of the line that looks like a puzzle written as one string: a long
/// sequence with no spaces or commas, in which nearly all characters are digits or blanks. The
/// string need not have exactly 81 cells. Returns an empty view if the line has no such part.
QStringView puzzleString(QStringView line);

} // namespace lowbit
