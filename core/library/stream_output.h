#pragma once

// Lets a program print the library's results to a stream, as one line of English. The window and
// the command line use core/wording instead, which can be translated but needs Qt.

#include "core/library/library.h"

#include <iosfwd>

namespace lowbit {

/// Prints text such as "4.2".
std::ostream& operator<<(std::ostream& out, Rating rating);
/// Prints text such as "hard".
std::ostream& operator<<(std::ostream& out, Level level);
/// Prints text such as "XY-wing".
std::ostream& operator<<(std::ostream& out, Technique technique);
/// Prints text such as "4.2 (hard): XY-wing".
std::ostream& operator<<(std::ostream& out, Grade grade);
/// Prints text such as "Hidden single: place 5 in r4c7" or "Naked pair: remove 1 from r2c3, 6 from
/// r2c3".
std::ostream& operator<<(std::ostream& out, const Deduction& deduction);
/// Prints text such as "several solutions".
std::ostream& operator<<(std::ostream& out, LogicStatus status);
/// Prints the rating, level and hardest technique, or the reason why the puzzle has no rating.
std::ostream& operator<<(std::ostream& out, const RatingResult& result);
/// Prints the deduction, or the reason why there is none, such as "mistake in r1c3, r5c5".
std::ostream& operator<<(std::ostream& out, const HintResult& result);

} // namespace lowbit
