#pragma once

// These functions say where pencil marks and corner marks are drawn in a cell. A "place" is an
// offset from the cell's centre, as a fraction of the cell's side: (-0.5, -0.5) is the top left
// corner.

#include "ui/board/scene.h"

#include <QPointF>

namespace lowbit {

/// Returns the cell's centre marks: all the small digits that the cell shows, apart from its corner
/// marks.
DigitSet centreMarksOf(const CellLook& look);

QPointF cornerPlace(DigitSet corners, Digit digit);
/// Returns the place of the digit's centre mark. If the digit has only a corner mark, returns the
/// place of the corner mark.
QPointF markPlace(const CellLook& look, Digit digit, const Board& board);
/// Returns the height of the cell's marks, as a fraction of the cell's side.
qreal markSize(const CellLook& look, const Board& board);
/// Returns the mark that is drawn at this place. If no mark is drawn there, returns the digit that
/// would be there if the cell showed every digit.
Digit markAt(const CellLook& look, QPointF place, const Board& board);

} // namespace lowbit
