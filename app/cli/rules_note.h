#pragma once

#include "core/board/givens.h"

#include <QString>

namespace lowbit::cli {

/// Returns what rulesThatMakeUnique() returns. On a large board with few clues that could take very
/// long, so this gives up after a second. A Sukaku gets no other rules.
std::optional<Rules> likelyRulesOf(const Givens& puzzle);

/// Returns the end of a sentence about such a puzzle, from "has several solutions" on.
QString noteOnRules(Rules rules);

} // namespace lowbit::cli
