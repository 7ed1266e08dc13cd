#pragma once

#include "core/logic/logic.h"

namespace lowbit {

/// Returns the empty cells whose pencil marks leave out a digit that the grid still allows.
CellSet narrowedCells(const Position& position);

/// Returns the cells of narrowedCells() whose pencil marks the deduction depends on. To test a
/// cell, it clears the cell's marks and looks for the deduction again. That is too slow for chains,
/// so for a deduction rated as high as a chain it returns all of narrowedCells().
CellSet marksNeededBy(const Deduction& deduction, Position position, bool isUnique);

} // namespace lowbit
