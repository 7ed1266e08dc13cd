#pragma once

#include "core/logic/deduction.h"

#include <QString>

namespace lowbit {

/// A step in Eureka notation, as forums write it: "=" is a strong link, "-" a weak one, and the
/// result follows "=>". A chain that branches takes a line for each branch, and cases have "||"
/// between them.
///
///     XY-wing: (1=2)r2c9 - (2=3)r2c2 - (3=1)r3c2 => r3c8<>1
QString eurekaOf(const Deduction& step);

/// The numbered steps with their ratings, under the position that they start from.
QString pathText(const Grid& start, const std::vector<Deduction>& steps);

} // namespace lowbit
