#pragma once

// In version 2 of the .sdk layout, the `[Puzzle]` section describes the board above the rows:
//
//     [Puzzle]
//     rules=jigsaw
//     regions=AAAB CABB CCDB CDDD     Only for a jigsaw
//     symbols=letters                 Only for a board that is larger than 9 by 9
//     4x4 v2                          The size, and the version of the layout
//     ..3.
//
// Older versions of Lowbit skip the settings. But they take the line with the size for a row that
// is too short, so they report an error and never solve the puzzle by the classic rules. A classic
// puzzle has no such header, so every version can read it. readBoardHeader() in other_boards.h
// reads the header and the rows.

#include "core/board/board.h"

#include <QByteArray>

namespace lowbit {

/// Returns the header's lines, or an empty text for the classic board.
QByteArray boardHeader(const Board& board);

/// Returns whether the line is a setting that boardHeader() never writes, such as `author=me`.
bool isUnknownBoardSetting(const QString& line);

} // namespace lowbit
