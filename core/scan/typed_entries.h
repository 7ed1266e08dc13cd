#pragma once

#include "core/scan/reading.h"

namespace lowbit {

/// Finds the digits whose colour, shade, weight, size or background differs from that of the clues,
/// and raises the probability that they are entries. This is needed for screenshots, where the
/// player's entries are not handwritten.
Readings adjustedForTypedEntries(const Readings& readings);

} // namespace lowbit
