#pragma once

#include "core/game/puzzle.h"
#include "ui/board/scene.h"

namespace lowbit {

/// Returns the scene of a game, with the player's notes. An entry that was made after the player
/// set a bookmark (a saved state to return to) is drawn as a guess. If any cell has a corner mark,
/// or if `centred` is true, pencil marks are drawn side by side in the cell's centre to leave the
/// corners free.
Scene gameScene(const Puzzle& game, bool centred = false);

/// Highlights the digit, and the cells where it can still go. `marked` is the position with a
/// pencil mark for every candidate.
void highlightDigit(Scene& scene, const Position& marked, Digit digit);
/// Highlights the cells that have exactly two candidates in `marked`.
void highlightPairs(Scene& scene, const Position& marked);

} // namespace lowbit
