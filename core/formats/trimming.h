#pragma once

#include "core/formats/row.h"

#include <span>
#include <vector>

namespace lowbit {

// Tells a grid's cells from what people put around them: borders, labels and padding.

using Rows = std::vector<Row>;

/// A spreadsheet's row of empty fields.
bool isPadding(const Row& row);
/// Whether the rows have no digit, and two kinds of blank, as in "*..*.....". That is how setters
/// write down where the clues are to stand.
bool isPattern(std::span<const Row> rows);
/// Whether the row reads 1 to 9, or 0 to 8.
bool countsColumns(const Row& row);
/// A grid can start with 1 to 9 too, but then no digit below clashes with that row.
bool surelyHasHeader(const Rows& rows);

/// "---|---|---" is an empty row in a grid that spells, spaces and bars its rows so, and a border
/// in any other.
void dropBorders(Rows& rows);
/// Drops a spreadsheet's empty rows where that leaves whole grids, and leaves no doubt which.
void dropPadding(Rows& rows);
/// Trims rows of one width to their nine cells. Fails if padding hides which nine those are.
bool dropMargins(std::span<Row> rows);

} // namespace lowbit
