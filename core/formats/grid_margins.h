#pragma once

#include "core/formats/row.h"

#include <span>
#include <vector>

namespace lowbit {

// These functions separate a grid's cells from the borders, labels and padding around them.

using Rows = std::vector<Row>;

/// Whether the row has only empty fields, as in a spreadsheet.
bool isPadding(const Row& row);
/// Whether the rows have no digit, and two kinds of blank, as in "*..*.....". That is how puzzle
/// makers write down which cells will hold clues.
bool isPattern(std::span<const Row> rows);
/// Whether the row reads 1 to 9, or 0 to 8.
bool countsColumns(const Row& row);
/// Whether the first row is column labels. A puzzle can start with 1 to 9 too, so a digit below
/// must clash with that row.
bool surelyHasHeader(const Rows& rows);

/// Removes the rows that are borders. A line such as "---|---|---" is kept as an empty row if the
/// other rows also use "-" for a blank, with the same spacing and the same bars ("|").
void dropBorders(Rows& rows);
/// Removes a spreadsheet's empty rows, if there is just one way to do so that leaves whole grids.
void dropPadding(Rows& rows);
/// Cuts rows of equal width down to nine cells. Returns false if it is unclear which nine to keep.
bool dropMargins(std::span<Row> rows);

} // namespace lowbit
