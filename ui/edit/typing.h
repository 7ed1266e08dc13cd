#pragma once

#include "ui/board/board_model.h"
#include "ui/board/input.h"

namespace lowbit {

/// Types clues into the board as one reads them, and returns the cell that the next key goes to.
/// `rowJustEnded` says that the last key moved the cursor to the start of this row, so that a
/// habitual Enter does not skip it.
Cell typeClue(BoardModel& board, const Grid& clues, Cell cursor, Input input, bool rowJustEnded);

} // namespace lowbit
