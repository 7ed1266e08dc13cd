#pragma once

#include "ui/board/board_model.h"
#include "ui/board/input.h"

namespace lowbit {

struct Pencil {
    bool inHand = false;    ///< Digits make marks, not entries.
    bool automatic = false; ///< A cell without marks counts as having all its candidates.
};

/// Makes a player's input on the board, which holds this position. An entry typed again is rubbed
/// out.
void makeMove(BoardModel& board, const Position& position, Cell cell, Input input, Pencil pencil);

/// The position with every empty cell marked: by its own marks that are still possible, or else
/// by all its candidates.
Position withAllMarks(Position position);

bool isFinished(const Position& position);

} // namespace lowbit
