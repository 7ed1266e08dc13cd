#pragma once

#include "core/game/puzzle.h"

namespace lowbit {

/// Saves the entries, pencil marks and notes. Does nothing if the game has mostBookmarks already.
void setBookmark(Puzzle& game);
/// Puts the entries, pencil marks and notes back as they were at the newest bookmark, and removes
/// that bookmark.
void returnToBookmark(Puzzle& game);
/// Removes the newest bookmark, and keeps what was done since.
void keepSinceBookmark(Puzzle& game);

/// Returns the number, from 1, of the newest bookmark that was set before the cell got its entry.
/// Returns 0 if there is no such bookmark or no entry.
int bookmarkBefore(const Puzzle& game, Cell cell);

} // namespace lowbit
