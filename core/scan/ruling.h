#pragma once

#include "core/board/classic.h"
#include "core/scan/lattice.h"

namespace lowbit {

/// Describes the printed lines of a grid in a picture. A lattice (see lattice.h) is a set of points
/// that we lay over the picture, and always has 9 by 9 cells. The real grid may have more or fewer
/// cells. The words "row" and "column" refer to the directions of the lattice.
struct Ruling {
    Lattice lattice{};
    /// How many rows and columns the picture shows, including any beyond the lattice. Both are 0 if
    /// there are no lines.
    int rows = 0;
    int columns = 0;
    /// How much the lines look like a grid. A grid has lines along the sides of its cells, and none
    /// through their middles. So this is the fraction of sides that show a line, minus the fraction
    /// of middles that show a line. It is 1 for a perfect grid.
    double clarity = 0;
    /// Whether the edge of the picture cuts through some of the grid's cells.
    bool crossesTheEdge = false;
    /// Whether every row and column of the lattice lies on the grid.
    bool fillsTheLattice = false;
    /// The cells of the lattice that are beyond the grid, or wholly or partly outside the picture.
    CellSet unseen{};
    /// The cells whose lines cannot be seen, for example under a thumb or in a bright reflection.
    CellSet unruled{};

    /// Returns the grid's area in square pixels.
    double area() const { return rows * columns * cellSideOf(lattice) * cellSideOf(lattice); }
};

} // namespace lowbit
