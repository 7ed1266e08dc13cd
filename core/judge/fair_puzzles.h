#pragma once

#include "core/judge/suite.h"
#include "core/program/program.h"

namespace lowbit {

/// Returns the suite's puzzles, as far as they are a fair and useful test of this program.
///
/// - The usual exercises promise a puzzle with one solution. So a source gets only such puzzles
///   from the built-in suite.
/// - Project Euler's sum shows only the first three cells. For a program that prints only that sum,
///   the rows and the columns of a built-in puzzle are rearranged so that a blank is among them.
std::vector<Grid> fairPuzzles(const Suite& suite, const Program& program);

/// Returns whether a correct solver could run out of time on the puzzle. That is not so if plain
/// backtracking needs few placements, in whichever direction it goes through the cells and digits.
bool isHard(const Grid& puzzle, Duration timeLimit);

} // namespace lowbit
