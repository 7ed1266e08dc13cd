#pragma once

#include "core/vision/pyramid.h"

namespace lowbit {

/// A grid of which only the boxes' lines show scores 0.4.
inline constexpr double leastLineScore = 0.3;

/// Where the lines of one direction show (255) and do not (0). A matrix has a row for each line,
/// and a column for each of the 9 cells along it.
struct LinesSeen {
    cv::Mat1b sides;   ///< The 10 lines of the lattice.
    cv::Mat1b middles; ///< The 9 places halfway between them, where a grid has no line.
};

struct LineFit {
    Lattice lattice;
    /// The part of the cells' sides on which a line shows, less the part of their middles.
    double score = 0;
    LinesSeen level;
    LinesSeen upright;
};

/// The crossings of a flat grid with these corners.
Lattice latticeOn(const Corners& corners);

/// The lattice moved down by a number of rows. New rows continue the nearest ones.
Lattice movedDown(const Lattice& lattice, int rows);

/// Bends the lattice onto the picture's lines, where they are within a third of a cell.
LineFit fitToLines(const Pyramid& grey, const Lattice& rough);

} // namespace lowbit
