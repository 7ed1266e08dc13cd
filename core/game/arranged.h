#pragma once

#include "core/board/arrangement.h"
#include "core/game/puzzle.h"

namespace lowbit {

/// The same game on a board that is arranged in another way: entries, marks, notes and bookmarks go
/// with the clues.
Puzzle arranged(Puzzle game, const Arrangement& arrangement);

} // namespace lowbit
