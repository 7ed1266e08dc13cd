#pragma once

#include "ui/board/board_model.h"
#include "ui/board/input.h"

namespace lowbit {

/// Types a grid into the board as one reads it: clues or entries, whichever the board is editing.
class Typing {
public:
    /// `grid` has the digits of that kind so far. Returns the cell that the next key goes to.
    Cell type(BoardModel& board, const Grid& grid, Cell cursor, Input input);
    /// Whether the last key went past the last cell, or ended the last row.
    bool hasEnded() const { return hasEnded_; }
    void cursorMovedTo(Cell cell) { rowStart_ = rowStart_ == cell ? rowStart_ : std::nullopt; }

private:
    /// The last key ended a row and came here, so a habitual Enter does not skip this one.
    std::optional<Cell> rowStart_;
    bool hasEnded_ = false;
};

} // namespace lowbit
