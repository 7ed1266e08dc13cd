#pragma once

#include "core/board/arrangement.h"
#include "core/game/puzzle.h"

namespace lowbit {

/// Returns the same game on a rearranged board. Entries, pencil marks, notes and bookmarks move
/// with the clues.
Puzzle arranged(Puzzle game, const Arrangement& arrangement);

} // namespace lowbit
