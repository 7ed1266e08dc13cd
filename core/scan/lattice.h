#pragma once

#include <QPointF>

#include <array>
#include <cstddef>
#include <optional>
#include <vector>

namespace lowbit {

/// A grid's corners in a picture, in pixels, clockwise.
using Corners = std::array<QPointF, 4>;

/// The same points in order, unless one lies among the others or nearly in line with two.
std::optional<Corners> clockwiseIfConvex(Corners corners);

/// Where a grid's lines cross in a picture, in pixels. It follows a page that is curved.
struct Lattice {
    static constexpr std::size_t lines = 10;

    std::array<std::array<QPointF, lines>, lines> rows{};

    Corners corners() const {
        return {rows.front().front(), rows.front().back(), rows.back().back(), rows.back().front()};
    }
    /// The same crossings, for a grid that lies a quarter turn further clockwise.
    Lattice turned() const;
    /// The same crossings, with rows as columns and columns as rows.
    Lattice transposed() const;
};

/// The mean length of a cell's side, in the picture's pixels.
double cellSideOf(const Lattice& lattice);
/// The picture's point for a place in the grid, where a cell is 1 by 1. It may lie outside.
QPointF pointAt(const Lattice& lattice, double x, double y);
/// Whether the middle of either lattice lies within the other.
bool overlap(const Lattice& one, const Lattice& other);

/// Where one grid may lie, the likeliest first. Beside other ruled print, or with its border cut
/// off, the lines alone cannot tell which are the outermost.
using Placings = std::vector<Lattice>;

} // namespace lowbit
