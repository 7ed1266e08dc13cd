#pragma once

#include "core/scan/reading.h"

namespace lowbit {

/// Raises the probability of being an entry for digits that stand out by colour or shade. In a
/// screenshot, the player's entries have the same font as the clues, so nothing else tells them
/// apart.
void adjustForTypedEntries(Readings& readings);

} // namespace lowbit
