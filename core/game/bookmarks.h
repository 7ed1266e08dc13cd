#pragma once

#include "core/game/puzzle.h"

namespace lowbit {

/// Adds a bookmark: a copy of the entries, pencil marks and notes, which the player can return to.
/// Does nothing if the game already has `mostBookmarks` bookmarks.
void setBookmark(Puzzle& game);
/// Puts the entries, pencil marks and notes back as they were at the newest bookmark, and removes
/// that bookmark.
void returnToBookmark(Puzzle& game);
/// Removes the newest bookmark. The moves that were made after that bookmark stay on the board.
void keepSinceBookmark(Puzzle& game);

/// Returns the number of the newest bookmark that was set before the cell got its entry. The oldest
/// bookmark has the number 1. Returns 0 if there is no such bookmark, or if the cell has no entry.
int bookmarkBefore(const Puzzle& game, Cell cell);

} // namespace lowbit
