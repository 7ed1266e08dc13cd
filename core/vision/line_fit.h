#pragma once

#include "core/vision/pyramid.h"

namespace lowbit {

/// A grid of which only the boxes' lines show scores 0.4.
inline constexpr double leastLineScore = 0.3;

struct LineFit {
    Lattice lattice;
    /// The part of the cells' sides on which a line shows, less the part of their middles.
    double score = 0;
};

/// The crossings of a flat grid with these corners.
Lattice latticeOn(const Corners& corners);

/// Bends the lattice onto the picture's lines, where they are within a third of a cell.
LineFit fitToLines(const Pyramid& grey, const Lattice& rough);

} // namespace lowbit
