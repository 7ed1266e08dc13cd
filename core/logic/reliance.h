#pragma once

#include "core/logic/logic.h"

namespace lowbit {

/// The empty cells whose marks leave out a digit that the grid still allows.
CellSet narrowedCells(const Position& position);

/// Those of them without whose marks the step would not hold. For a chain, which would take too
/// long to find again and again, it is all of them.
CellSet marksBehind(const Deduction& step, Position position, bool isUnique);

} // namespace lowbit
