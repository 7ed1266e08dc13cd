#pragma once

#include <QPointF>

#include <array>
#include <cstddef>
#include <optional>
#include <vector>

namespace lowbit {

/// The four corners of a grid in a picture, in pixels and in clockwise order.
using Corners = std::array<QPointF, 4>;

/// Returns the points in clockwise order. Returns nothing if one point lies inside the triangle of
/// the other three, if three points are nearly on one line, or if two points are very close
/// together.
std::optional<Corners> clockwiseIfConvex(Corners corners);

/// The 10 by 10 points where a grid's lines cross in a picture, in pixels. Storing every point lets
/// the lattice follow a curved page.
struct Lattice {
    static constexpr std::size_t lines = 10;

    /// The part of a column's width, or of a row's height, in which its digits stand.
    struct Part {
        double start = 0;
        double length = 1;
        /// The fraction of the cell, on each side, that only repeats the part's edge. It keeps a
        /// digit from being stretched if its column is far narrower than a row is tall.
        double padding = 0;
    };
    using Parts = std::array<Part, lines - 1>;

    std::array<std::array<QPointF, lines>, lines> rows{};
    /// pointAt() leaves out whatever lies beside these parts, such as a gap between two boxes.
    Parts columnParts{};
    Parts rowParts{};

    Corners corners() const {
        return {rows.front().front(), rows.front().back(), rows.back().back(), rows.back().front()};
    }
    /// Returns the same points, with rows and columns renumbered for a grid that is turned 90
    /// degrees further clockwise.
    Lattice turned() const;
    /// Returns the same points, with rows and columns swapped.
    Lattice transposed() const;
};

/// Returns the mean length of a cell's side, in the picture's pixels.
double cellSideOf(const Lattice& lattice);
/// Converts grid coordinates, in which a cell is 1 by 1, to a point in the picture. The coordinates
/// may lie outside the grid.
QPointF pointAt(const Lattice& lattice, double x, double y);
/// Returns whether the centre of either lattice lies inside the other lattice.
bool overlap(const Lattice& one, const Lattice& other);
/// Returns whether none of the known lattices has nearly the same corners.
bool isNew(const Lattice& lattice, const std::vector<Lattice>& known);

/// The possible positions of one grid, most likely first. There can be several, because the lines
/// do not always show where the grid ends. For example, the grid may touch a printed table, or its
/// border may be outside the picture.
using PossibleLattices = std::vector<Lattice>;

} // namespace lowbit
