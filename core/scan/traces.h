#pragma once

#include "core/scan/reading.h"

namespace lowbit {

/// Lowers the probability of digits that are far fainter than the others in a photo. Most of them
/// were rubbed out, or show through from the other side of the page. A faint digit that is clearly
/// written stays. In a screenshot, it only makes plain cells surely blank.
Readings adjustedForTraces(const Readings& readings);

} // namespace lowbit
