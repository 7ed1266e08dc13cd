#pragma once

#include "core/scan/digit_styles.h"

namespace lowbit {

/// Which of several styles of digits is that of the clues.
struct ClueStyle {
    CellSet cells;
    bool isDoubtful = false; ///< Whether another style is nearly as likely.
};

/// Judges at least two styles by their looks, by how they lie in the grid, and by the rules of
/// Sudoku. `hidden` holds the digits that may belong to any style.
ClueStyle clueStyleAmong(const Styles& styles, const Readings& readings, CellSet hidden);

} // namespace lowbit
