#pragma once

#include "core/scan/reading.h"

namespace lowbit {

/// In a screenshot, a player's entries are in print like the clues, and only colour or shade sets
/// them apart. Where it does, this makes them likely to be entries.
void weighTypedEntries(Readings& readings);

} // namespace lowbit
