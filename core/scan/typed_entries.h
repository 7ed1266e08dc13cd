#pragma once

#include "core/scan/reading.h"

namespace lowbit {

/// Finds the digits whose colour or background differs from that of the clues, and raises the
/// probability that they are entries. This is needed for screenshots, where the player's entries
/// have the same font as the clues.
void adjustForTypedEntries(Readings& readings);

} // namespace lowbit
