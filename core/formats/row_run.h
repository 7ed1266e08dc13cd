#pragma once

#include "core/formats/reading.h"

namespace lowbit {

/// Reads on from a row until the rows make whole grids, or something else than a row, a border or a
/// comment comes. Sheets, tables and grids differ only in how `rowIn` splits a line.
Reading readRows(Lines& lines);

/// The layout that the first line's punctuation suggests, if it is a row.
std::optional<Layout> layoutOfFirstRow(Lines& lines);

} // namespace lowbit
