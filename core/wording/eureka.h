#pragma once

#include "core/logic/deduction.h"

#include <QString>

namespace lowbit {

/// Returns a deduction in Eureka notation, which Sudoku forums use for chains.
///
/// "=" is a strong link: at least one side is true. "-" is a weak link: at most one side is true.
/// The result follows "=>", and "<>" means "is not". A chain that branches gets one line for each
/// branch, and "||" separates the cases of a proof. In this example, "(1=2)r2c9" means that r2c9 is
/// 1 or 2, and the result is that r3c8 is not 1:
///
///     XY-wing: (1=2)r2c9 - (2=3)r2c2 - (3=1)r3c2 => r3c8<>1
QString eurekaOf(const Deduction& deduction);

/// Returns the starting grid in one line, followed by the numbered deductions in Eureka notation,
/// each with its rating.
QString pathText(const Grid& start, const std::vector<Deduction>& deductions);

} // namespace lowbit
