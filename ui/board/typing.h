#pragma once

#include "core/board/grid.h"
#include "ui/board/input.h"

namespace lowbit {

/// Types a grid in reading order: each digit or blank moves the cursor to the next cell.
class Typing {
public:
    /// The grid and the cursor after a key.
    struct Result {
        Grid grid;
        Cell cursor;
        bool reachedEnd = false; ///< The key filled the last cell, or ended the last row.
    };

    Result type(const Grid& grid, Cell cursor, Input input);
    /// Call this whenever the cursor moves, so that Enter works again after a click or an arrow.
    void cursorMovedTo(Cell cell) { rowStart_ = rowStart_ == cell ? rowStart_ : std::nullopt; }

private:
    /// Set if the last key filled a row, and so moved the cursor to this first cell of the next
    /// row. People press Enter there out of habit, and that Enter must not skip the new row.
    std::optional<Cell> rowStart_;
};

} // namespace lowbit
