#pragma once

#include "core/program/source_draft.h"
#include "core/program/written_board.h"

namespace lowbit {

/// The file in the working folder from which a changed source reads its puzzle.
inline constexpr auto boardFile = "lowbit_puzzle.txt";

/// Changes the source so that these boards get their cells from `boardFile` when the program runs.
/// The program is then compiled once for all puzzles. For example, the first cell of a board
/// becomes `lowbit_number(0, 0)`, where the second argument is the source's way to write a blank.
SourceDraft withBoardDriver(SourceDraft draft, std::span<const WrittenBoard> boards);

} // namespace lowbit
