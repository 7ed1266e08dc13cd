#pragma once

#include "core/formats/line_editor.h"
#include "core/formats/writer.h"

namespace lowbit {

/// Changes the cells of a grid in place, and nothing else in their lines. A new blank is spelled
/// like the grid's other blanks, and `entered` cells get the "u" of .sdx. Returns false if the
/// reader did not record where the cells stood.
[[nodiscard]] bool replaceCells(LineEditor& lines, const Part& grid,
                                const PerCell<DigitSet>& wanted, CellSet entered = {});

/// Writes a position over a record that is all on one line, and keeps the fields around it. Returns
/// what the line cannot hold, or nothing if its cells cannot be changed in place.
std::optional<Losses> replaceOneLine(LineEditor& lines, const Record& old,
                                     const Position& position);

} // namespace lowbit
