#pragma once

#include "core/board/cell.h"

namespace lowbit {

/// A symmetry of the cells that hold clues: a half turn, a left-to-right mirror, or a mirror in the
/// diagonal from r1c1 to r9c9.
enum class Symmetry : std::uint8_t { Rotational, Mirror, Diagonal, None };

/// Returns the cell that is opposite this cell in the symmetry. For example, the partner of r1c2 in
/// a half turn is r9c8.
constexpr Cell partnerOf(Cell cell, Symmetry symmetry) {
    switch (symmetry) {
    case Symmetry::Rotational:
        return {8 - cell.row(), 8 - cell.column()};
    case Symmetry::Mirror:
        return {cell.row(), 8 - cell.column()};
    case Symmetry::Diagonal:
        return {cell.column(), cell.row()};
    case Symmetry::None:
        break;
    }
    return cell;
}

constexpr bool hasSymmetry(CellSet cells, Symmetry symmetry) {
    CellSet image;
    for (const Cell cell : cells)
        image.insert(partnerOf(cell, symmetry));
    return image == cells;
}

} // namespace lowbit
