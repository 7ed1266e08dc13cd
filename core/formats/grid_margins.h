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
/// Whether the rows have no digit, and two kinds of blank, as in "*..*.....". That is how puzzle
/// makers write down which cells will hold clues.
bool isPattern(std::span<const Row> rows);
/// Whether the row reads 1 to 9, or 0 to 8.
bool countsColumns(const Row& row);
/// Whether the first row is certainly column labels. The first row of a puzzle can be 1 to 9 too,
/// so this returns true only if a digit in a lower row would also clash with the first row.
bool surelyHasHeader(const Rows& rows);

/// Removes the rows that are borders. A line such as "---|---|---" is kept as an empty row if the
/// other rows also use "-" for a blank, with the same spacing and the same bars ("|").
void dropBorders(Rows& rows);
/// Removes a spreadsheet's empty rows, if there is just one way to do so that leaves whole grids.
void dropPadding(Rows& rows);
/// Removes labels and empty columns from the sides of rows that all have the same width, so that
/// nine cells are left. Returns false if it is unclear which nine columns to keep.
bool dropMargins(std::span<Row> rows);

} // namespace lowbit
