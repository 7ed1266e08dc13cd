#pragma once

#include "core/vision/pyramid.h"

namespace lowbit {

/// The lowest LineFit::score that counts as a grid. A grid that shows only the lines of its boxes
/// scores 0.4.
inline constexpr double leastLineScore = 0.3;

/// Where the lines of one direction are visible (255) and where they are not (0). Each matrix has a
/// row for each line, and a column for each of the 9 cells along the line.
struct LinesSeen {
    cv::Mat1b sides;   ///< The 10 lines of the lattice.
    cv::Mat1b middles; ///< The 9 places halfway between them, where a grid has no line.
};

/// A lattice that has been moved onto a picture's lines, and how well it matches them.
struct LineFit {
    Lattice lattice;
    /// The fraction of cell sides that show a line, minus the fraction of cell middles that show a
    /// line. It is lower for a lattice that is bent or partly outside the picture.
    double score = 0;
    LinesSeen horizontal;
    LinesSeen vertical;
};

/// Returns the lattice of a flat grid with these corners.
Lattice latticeOn(const Corners& corners);

/// Returns the lattice moved down by a number of rows. New rows are extrapolated from the nearest
/// rows.
Lattice movedDown(const Lattice& lattice, int rows);

/// Bends the lattice onto the picture's lines. It finds lines up to a third of a cell away.
LineFit fitToLines(const Pyramid& grey, const Lattice& rough);

} // namespace lowbit
