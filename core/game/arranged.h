#pragma once

#include "core/board/arrangement.h"
#include "core/game/puzzle.h"

namespace lowbit {

/// Returns the same game on a board that is, for example, turned, mirrored or shuffled. Entries,
/// pencil marks, notes and bookmarks move with the clues.
Puzzle arranged(Puzzle game, const Arrangement& arrangement);

} // namespace lowbit
