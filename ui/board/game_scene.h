#pragma once

#include "core/game/puzzle.h"
#include "ui/board/scene.h"

namespace lowbit {

/// The position with the player's notes. An entry made since a bookmark shows as a guess.
/// With any corner mark on the board, or `centred`, the centre marks make room for them.
Scene gameScene(const Puzzle& game, bool centred = false);

/// Lights the digit, and the cells where it can still go, of a position with all its marks.
void highlightDigit(Scene& scene, const Position& marked, Digit digit);
/// Lights its cells with just two candidates.
void highlightPairs(Scene& scene, const Position& marked);

} // namespace lowbit
