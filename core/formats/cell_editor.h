#pragma once

#include "core/formats/line_editor.h"
#include "core/formats/writer.h"

namespace lowbit {

/// Changes the text of a grid's cells to the digits in `wanted`, and changes nothing else in their
/// lines. A new blank is written like the grid's other blanks. The `entered` cells get the prefix
/// "u", as in "u5", which marks a player's entry in an .sdx file. Returns false if the reader did
/// not record where the cells stood (see Part::spans), or if the text there is not what was read.
[[nodiscard]] bool replaceCells(LineEditor& lines, const Part& grid,
                                const PerCell<DigitSet>& wanted, CellSet entered = {});

/// Replaces the 81 cells of a one-line record with the cells of `position`, and keeps the other
/// text in the line, such as an id. Returns what the line cannot store, for example pencil marks.
/// Returns nothing if the cells cannot be replaced without rewriting the line.
std::optional<Losses> replaceOneLine(LineEditor& lines, const Record& old,
                                     const Position& position);

} // namespace lowbit
