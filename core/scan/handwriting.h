#pragma once

#include "core/scan/reading.h"

namespace lowbit {

/// Adjusts each cell's probability of being handwritten by comparing it with the other digits on
/// the page. The neural network sees only one cell at a time.
Readings adjustedForHandwriting(const Readings& readings);

} // namespace lowbit
