#pragma once

#include <QPointF>

#include <array>
#include <cstddef>
#include <optional>
#include <vector>

namespace lowbit {

/// The four corners of a grid in a picture, in pixels and in clockwise order.
using Corners = std::array<QPointF, 4>;

/// Returns the points in clockwise order. Returns nothing if one point lies inside the others'
/// triangle, is nearly in line with two of them, or is very close to another.
std::optional<Corners> clockwiseIfConvex(Corners corners);

/// The 10 by 10 points where a grid's lines cross in a picture, in pixels. Storing every point lets
/// the lattice follow a curved page.
struct Lattice {
    static constexpr std::size_t lines = 10;

    std::array<std::array<QPointF, lines>, lines> rows{};

    Corners corners() const {
        return {rows.front().front(), rows.front().back(), rows.back().back(), rows.back().front()};
    }
    /// Returns the same points, renumbered for a grid that is turned a further quarter clockwise.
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

/// The possible positions of one grid, most likely first. There can be several, because the lines
/// alone do not show where a grid ends if it touches a table or its border is cut off.
using PossibleLattices = std::vector<Lattice>;

} // namespace lowbit
