#pragma once

// A file gives the regions of a jigsaw as a "region map": one symbol for each cell, in reading
// order. Cells with the same symbol belong to the same region.

#include "core/board/board.h"

#include <QStringView>

namespace lowbit {

/// Returns the regions if the symbols are a region map. They are a map if nearly all symbols fill a
/// connected region of the right size. A puzzle or a solution is never like that, but a map with a
/// typing error is. Such a map may have too many regions for Board::jigsaw().
std::optional<Board::Regions> regionsIn(const std::vector<int>& symbols);

/// A quick test of a text that starts with 81 characters. It is true for a region map, and false
/// for a puzzle without clashes: a corner cell must have the same symbol as a neighbour.
inline bool mayStartWithRegions(QStringView text) {
    const char16_t* symbols = text.utf16();
    // The operators `&` and `|` need no branches, which saves time in a file of a million puzzles.
    const auto isJoined = [symbols](int corner, int beside, int above) {
        const char16_t symbol = symbols[corner];
        return unsigned{symbol > u'0'} &
               (unsigned{symbol == symbols[beside]} | unsigned{symbol == symbols[above]});
    };
    return (isJoined(0, 1, 9) | isJoined(80, 79, 71)) != 0;
}

/// Whether the text is the region map of a 9 by 9 jigsaw.
bool isRegionMap(QStringView symbols);

/// Returns the board that has boxes of this shape. If they are not the usual boxes for that size,
/// the board is a jigsaw. Returns nothing if there is no board of that size.
std::optional<Board> boardWithBoxes(int height, int width);

} // namespace lowbit
