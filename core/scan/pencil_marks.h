#pragma once

#include "core/scan/reading.h"

namespace lowbit {

/// Tells pencil marks from digits in a screenshot, by comparing each cell with the others. A pencil
/// mark in the middle of a cell looks like a small digit to the neural network, which sees only one
/// cell at a time.
Readings adjustedForPencilMarks(const Readings& readings);

} // namespace lowbit
