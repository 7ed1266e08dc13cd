#pragma once

// The layouts in layouts.h know that a row has nine cells, and use that to see through labels,
// notes and typing errors. The functions here find the size from the text instead, so they need a
// tidier text. Each is defined in a file layout_*.cpp, and returns an empty Reading if the next
// lines are not in its layout.
//
//     line --> written_cells --> sized_grid --> SizedGrid --> RecordBuilder
//              cut into cells    size, alphabet               rules, regions

#include "core/formats/board_hints.h"
#include "core/formats/reading.h"

namespace lowbit {

/// Tries the five layouts below. `only` is ReadOptions::only.
Reading readOtherBoard(Lines& lines, BoardHints hints, const QString& only);

/// The board and the clues in an .sdk file. See board_header.h.
Reading readBoardHeader(Lines& lines);
/// A game ID of the program Solo, such as "2x3:b3_1a5d...".
Reading readSolo(Lines& lines);
/// Lists in a program or in JSON.
Reading readSizedArray(Lines& lines, const BoardHints& hints);
/// One line for each row.
Reading readSizedRows(Lines& lines, const BoardHints& hints);
/// All cells on one line, perhaps with a jigsaw's regions beside or below them.
Reading readSizedLine(Lines& lines, const BoardHints& hints);

// These two functions return an error for a damaged puzzle that is clearly not 9 by 9. They are
// tried only if no layout could read the lines.
Reading readDamagedRows(Lines& lines, const BoardHints& hints);
Reading readDamagedLine(Lines& lines, const BoardHints& hints);

/// If the line is a game ID of the program Solo, returns that line with other clues on the same
/// board. Otherwise returns nothing.
std::optional<QByteArray> soloIdWith(const QByteArray& line, const Grid& clues);

} // namespace lowbit
