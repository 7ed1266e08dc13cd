#pragma once

// The ways in which apps draw a player's entries differently from the clues. For the cells behind
// the digits, see backgrounds.h.

#include "core/scan/reading.h"

#include <vector>

namespace lowbit {

/// Groups of digits that look alike within a group, and clearly different between groups. The group
/// that looks most like clues comes first.
using Styles = std::vector<CellSet>;

/// The least colourful digits come first.
Styles stylesByColour(const Readings& readings, CellSet digits);
/// The darkest digits come first, or the lightest in a dark theme.
Styles stylesByShade(const Readings& readings, CellSet digits);
/// The boldest digits come first.
Styles stylesByWeight(const Readings& readings, CellSet digits);
/// The largest digits come first.
Styles stylesBySize(const Readings& readings, CellSet digits);

/// Returns the digits that are light on dark if most digits are dark on light, and the other way
/// round. An app draws a highlighted digit like that, whether it is a clue or an entry.
CellSet invertedAmong(const Readings& readings, CellSet digits);

} // namespace lowbit
