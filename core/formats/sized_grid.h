#pragma once

#include "core/formats/remark.h"

namespace lowbit {

struct BoardHints;
struct WrittenCell;

/// A grid that needed more than the classic layouts: a puzzle on another board, or a jigsaw's
/// region map (see regions.h). The record's first part always says where the cells stand.
struct SizedGrid : Record {
    Board::Regions regions{}; ///< If this is not empty, the grid is a region map and no puzzle.
    std::optional<Remark> remark{};
};

/// Reads the cells as clues on a board of known size and rules, and chooses the board's symbols.
SizedGrid gridOn(const Board& board, const std::vector<WrittenCell>& cells, Layout layout,
                 const BoardHints& hints);

/// Returns the cells as a region map, or nothing if they are not one.
std::optional<SizedGrid> regionMapOf(const std::vector<WrittenCell>& cells, Layout layout);

/// Reads a square number of cells as a region map, or as a puzzle of the size that they suggest.
/// Returns nothing if the cells are neither, or if they are a 9 by 9 puzzle.
std::optional<SizedGrid> sizedGridOf(const std::vector<WrittenCell>& cells, Layout layout,
                                     const BoardHints& hints);

} // namespace lowbit
