#pragma once

#include "core/formats/row.h"

#include <span>
#include <vector>

namespace lowbit {

// These functions separate a grid's cells from the borders, labels and padding around them.
// "Padding" means the empty rows and columns around a grid in a spreadsheet.

using Rows = std::vector<Row>;

/// Whether the row has only empty fields, as in a spreadsheet.
bool isPadding(const Row& row);
/// Whether the rows have no digits and use at least two different symbols, as in `*..*.....`.
/// Puzzle makers write such a pattern to show which cells (here `*`) will hold clues.
bool isPattern(std::span<const Row> rows);
/// Whether the row reads 1 to 9, or 0 to 8.
bool countsColumns(const Row& row);
/// Whether the first row is certainly column labels. A puzzle's first row can be 1 to 9 too. So
/// this returns true only if the row cannot be part of the puzzle, because one of its digits would
/// clash with a digit below.
bool surelyHasHeader(const Rows& rows);

/// Removes the rows that are borders. A line such as "---|---|---" is kept as an empty row if the
/// other rows also use "-" for a blank, with the same spacing and the same bars ("|").
void dropBorders(Rows& rows);
/// Removes the empty rows around and between a spreadsheet's grids, to leave nine rows for each
/// grid. An empty row can also be a row of nine blanks, so nothing is removed if it is unclear
/// which rows are padding.
void dropPadding(Rows& rows);
/// Removes labels and empty columns from the sides of rows that all have the same width, so that
/// nine cells are left. Returns false if it is unclear which nine columns to keep.
bool dropMargins(std::span<Row> rows);

} // namespace lowbit
