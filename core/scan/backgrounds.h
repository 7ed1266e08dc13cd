#pragma once

// What the backgrounds of the cells say about clues, entries and highlights.

#include "core/scan/digit_styles.h"

namespace lowbit {

/// The digits on a background that no blank cell has come first. GNOME Sudoku and KSudoku shade the
/// cells of clues, but not the cells of entries. Highlighted digits may be in no style.
Styles stylesByBackground(const Readings& readings, CellSet digits);

/// Returns two styles if many digits are on each of two backgrounds that no blank cell has. The
/// less colourful background comes first.
Styles stylesByFill(const Readings& readings, CellSet digits);

/// Returns false if the digits are too many, and too scattered, to be only highlighted.
bool mayBeHighlighted(const Readings& readings, CellSet digits);

/// Returns whether the ink of a style differs from the usual ink just as its background differs
/// from the usual backgrounds. That happens under a translucent highlight.
bool differsOnlyByAHighlight(const Readings& readings, CellSet style, CellSet usualStyle);

/// Returns the digits whose background is clearly unlike that of most digits, and of every blank.
CellSet onAnUnusualBackground(const Readings& readings, CellSet digits);

/// Returns whether the digits all have one background, and the blank cells have another.
bool areShadedAlike(const Readings& readings, CellSet digits);

bool sharesABackgroundWithBlanks(const Readings& readings, CellSet cells);

} // namespace lowbit
