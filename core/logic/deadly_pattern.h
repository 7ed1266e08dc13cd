#pragma once

// A "deadly pattern" is a set of candidates that can be filled in two ways, whatever the rest of
// the board holds. It cannot be all that is left in a puzzle with exactly one solution:
//
//     12 . . | 12         If these four cells held only 1s and 2s, swapping the digits would give
//     12 . . | 125        a second solution.
//
// In the diagram, "12" is a cell with the candidates 1 and 2. The 5 is an "extra": a candidate in
// the pattern's cells that is not part of the pattern. At least one extra must be true. The cells
// with extras are called the "roof". Players know four ways to use this, as types 1 to 4.
//
// unique_loops.cpp and bug.cpp find the patterns, and this file draws the conclusions.

#include "core/logic/finders.h"

namespace lowbit::classic::finders {

struct DeadlyPattern {
    CellSet cells;   ///< The cells to show.
    DigitSet digits; ///< The digits to stress in these cells.
    CellSet roof;
    CandidateSet extras;
    Rating rating;
    /// The technique under which each of the types 1 to 4 is reported.
    std::array<Technique, 4> techniques;
};

/// Reports everything that follows because one of the pattern's extras is true.
void avoid(const Task& task, const DeadlyPattern& pattern);

} // namespace lowbit::classic::finders
