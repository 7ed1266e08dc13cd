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
    /// Call this whenever the cursor moves. After a click or an arrow key, Enter then goes to the
    /// next row as usual. See rowStart_.
    void cursorMovedTo(Cell cell) { rowStart_ = rowStart_ == cell ? rowStart_ : std::nullopt; }

private:
    /// The first cell of a row, if the last key filled the row above and so moved the cursor to
    /// this cell. People press Enter there out of habit, and that Enter must not skip the new row.
    std::optional<Cell> rowStart_;
};

} // namespace lowbit
