#pragma once

#include "core/formats/line_editor.h"

namespace lowbit {

/// Changes the cells of a grid where they stand, and nothing else in their lines. A new blank is
/// spelled like the grid's other blanks. The `entered` cells are flagged as in .sdx. Returns false
/// if the cells cannot be found.
[[nodiscard]] bool replaceCells(LineEditor& lines, const Part& grid,
                                const PerCell<DigitSet>& wanted, CellSet entered = {});

} // namespace lowbit
