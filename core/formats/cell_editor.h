#pragma once

#include "core/formats/line_editor.h"
#include "core/formats/writer.h"

namespace lowbit {

/// Changes the cells of a grid in place, and nothing else in their lines. A new blank is written
/// like the grid's other blanks. The `entered` cells get the prefix "u", which marks a player's
/// entry in an .sdx file. Returns false if the reader did not record where the cells stood, or if
/// the text there is not what was read.
[[nodiscard]] bool replaceCells(LineEditor& lines, const Part& grid,
                                const PerCell<DigitSet>& wanted, CellSet entered = {});

/// Writes a position over a record that is all on one line, and keeps the fields around the cells.
/// Returns which parts of the position the line cannot store, or nothing if the line's cells cannot
/// be changed in place.
std::optional<Losses> replaceOneLine(LineEditor& lines, const Record& old,
                                     const Position& position);

} // namespace lowbit
