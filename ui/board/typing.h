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
    /// Call this whenever the cursor moves. It resets rowStart_ if the cursor has left that cell,
    /// so that the next Enter is not ignored.
    void cursorMovedTo(Cell cell) { rowStart_ = rowStart_ == cell ? rowStart_ : std::nullopt; }

private:
    /// Set when typing in the last cell of a row has just moved the cursor to the first cell of the
    /// next row. It holds that first cell. Many people press Enter after each row. That Enter is
    /// ignored, because it would skip the new row.
    std::optional<Cell> rowStart_;
};

} // namespace lowbit
