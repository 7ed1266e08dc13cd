#pragma once

#include "core/formats/record.h"

#include <vector>

namespace lowbit {

/// The characters of a line that spell one cell. An empty field has none.
struct CellSpan {
    qsizetype start = 0;
    qsizetype size = 0;
};

/// One way in which a line spells a run of cells.
struct CellMatch {
    /// Which way of splitting the line shows the cells, and how many items stand before them.
    /// The rows of a grid mostly agree in this.
    std::pair<std::size_t, std::size_t> method;
    std::vector<CellSpan> cells;
};

/// Finds where a line holds `count` cells of a grid that was read from it, from the cell `first`
/// on. There can be several answers, as for an empty row between empty margins. The line must be in
/// its plain spelling.
std::vector<CellMatch> findCells(QStringView line, const Part& grid, Cell first, std::size_t count);

} // namespace lowbit
