#pragma once

#include "core/game/puzzle.h"

namespace lowbit {

/// Does nothing if the game has mostBookmarks already.
void setBookmark(Puzzle& game);
/// Puts the entries, marks and notes back as they were at the newest bookmark, and removes it.
void returnToBookmark(Puzzle& game);
/// Removes the newest bookmark, and keeps what was done since.
void keepSinceBookmark(Puzzle& game);

/// The number of the newest bookmark that the cell's entry was made after, from 1, or else 0.
int bookmarkBefore(const Puzzle& game, Cell cell);

} // namespace lowbit
