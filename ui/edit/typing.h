#pragma once

#include "core/board/position.h"
#include "ui/board/input.h"

namespace lowbit {

/// A position and the cell that the next key goes to.
struct Typed {
    Position position;
    Cell cursor;
};

/// Typing clues as one reads them. `rowJustEnded` says that the last key moved the cursor to the
/// start of this row, so that a habitual Enter does not skip it.
Typed typeClue(Position position, Cell cursor, Input input, bool rowJustEnded = false);

} // namespace lowbit
