#pragma once

#include "core/board/cancel.h"
#include "core/board/grid.h"

namespace lowbit {

/// A diagonal or windoku puzzle often comes in a text that does not name its rules. By the classic
/// rules, such a puzzle has several solutions. This function returns the rules that give the clues
/// exactly one solution in that case. The board may have any size.
///
/// Returns nothing if there are no such rules, if the clues already have other rules or do not have
/// several solutions, or if the work was cancelled.
std::optional<Rules> rulesThatMakeUnique(const Grid& clues,
                                         const Cancelled& cancelled = neverCancelled);

} // namespace lowbit
