#pragma once

#include "core/vision/pyramid.h"

namespace lowbit {

/// The lowest LineFit::score that counts as a grid. A grid that shows only the lines of its boxes
/// scores 0.4.
inline constexpr double leastLineScore = 0.3;

/// Where the lines of one direction are visible (255) and where they are not (0). In each matrix,
/// the first index chooses a line, and the second index chooses one of the 9 cells along that line.
struct LinesSeen {
    cv::Mat1b sides;   ///< The 10 lines of the lattice.
    cv::Mat1b middles; ///< The 9 places halfway between them, where a grid has no line.
};

/// A lattice (the 10 by 10 points where a grid's lines cross) that has been adjusted to the lines
/// in a picture, and how well it matches these lines.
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

/// Returns the lattice moved down by a number of rows. Points outside the old lattice are estimated
/// by extending its lines.
Lattice movedDown(const Lattice& lattice, int rows);

/// Moves the points of `rough` onto the lines in the picture. It finds lines that are up to a third
/// of a cell away from where `rough` expects them.
LineFit fitToLines(const Pyramid& grey, const Lattice& rough);

} // namespace lowbit
