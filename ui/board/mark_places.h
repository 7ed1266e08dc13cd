#pragma once

// Where a cell's small digits stand, from its centre, in cells.

#include "ui/board/scene.h"

#include <QPointF>

namespace lowbit {

/// The small digits that are drawn other than as corner marks.
DigitSet centreMarksOf(const CellLook& look);

QPointF cornerPlace(DigitSet corners, Digit digit);
/// Its place as a centre mark, or else as a corner mark.
QPointF markPlace(const CellLook& look, Digit digit);
/// The mark at this place, or else the digit that has it on a 3 by 3 pad.
Digit markAt(const CellLook& look, QPointF place);

} // namespace lowbit
