#pragma once

// The ways in which apps make a player's entries look different from the clues.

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
/// The digits on a background that no blank cell has come first. GNOME Sudoku and KSudoku shade the
/// cells of clues, but not the cells of entries. Highlighted digits may be in no style.
Styles stylesByBackground(const Readings& readings, CellSet digits);

/// Returns whether the ink of a style differs from the usual ink just as its background differs
/// from the usual backgrounds. That happens under a translucent highlight.
bool differsOnlyByAHighlight(const Readings& readings, CellSet style, CellSet usualStyle);

/// Returns the digits whose background is clearly unlike that of most digits, and of every blank.
CellSet onAnUnusualBackground(const Readings& readings, CellSet digits);

bool sharesABackgroundWithBlanks(const Readings& readings, CellSet cells);

/// Returns the digits that are light on dark if most digits are dark on light, and the other way
/// round. An app draws a highlighted digit like that, whether it is a clue or an entry.
CellSet invertedAmong(const Readings& readings, CellSet digits);

} // namespace lowbit
