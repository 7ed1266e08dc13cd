#pragma once

#include "core/board/cell.h"
#include "core/scan/lattice.h"

namespace lowbit {

/// What the lines of a picture say about a grid. A lattice always has 9 by 9 cells, but the grid
/// under it may have more or fewer. Rows and columns are those of the lattice.
struct Ruling {
    Lattice lattice{};
    /// How many rows and columns the picture shows, counted beyond the lattice too. Both are 0
    /// where there are no lines.
    int rows = 0;
    int columns = 0;
    /// The part of the cells' sides on which a line shows, less the part of their middles.
    double clarity = 0;
    /// The picture's edge goes through some of the grid's cells.
    bool crossesTheEdge = false;
    /// Every row and column of the lattice lies on the grid.
    bool fillsTheLattice = false;
    /// The cells of the lattice that are beyond the grid, or wholly or partly outside the picture.
    CellSet unseen{};
    /// The cells that have lost their lines, as under a thumb or a glare.
    CellSet unruled{};

    /// In pixels.
    double area() const { return rows * columns * cellSideOf(lattice) * cellSideOf(lattice); }
};

} // namespace lowbit
