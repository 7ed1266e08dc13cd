#pragma once

#include "core/board/cell_set.h"

namespace lowbit {

/// A symmetry of the cells that hold clues: a half turn, a left-to-right mirror, or a mirror in the
/// diagonal that starts at r1c1.
enum class Symmetry : std::uint8_t { Rotational, Mirror, Diagonal, None };

/// Returns the cell that is opposite this cell in the symmetry. For example, the partner of r1c2 in
/// a half turn of a board of size 9 is r9c8.
constexpr Cell partnerOf(Cell cell, Symmetry symmetry, int size) {
    const int last = size - 1;
    switch (symmetry) {
    case Symmetry::Rotational:
        return {last - cell.row(), last - cell.column()};
    case Symmetry::Mirror:
        return {cell.row(), last - cell.column()};
    case Symmetry::Diagonal:
        return {cell.column(), cell.row()};
    case Symmetry::None:
        break;
    }
    return cell;
}

constexpr bool hasSymmetry(CellSet cells, Symmetry symmetry, int size) {
    CellSet image;
    for (const Cell cell : cells)
        image.insert(partnerOf(cell, symmetry, size));
    return image == cells;
}

} // namespace lowbit
