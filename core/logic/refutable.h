#pragma once

#include "core/logic/candidates.h"

namespace lowbit::classic {

/// How a contradiction may be reached. Each way includes the ways above it. "Static rules" find a
/// single only where a cell had just two candidates, or a digit just two cells in a unit. "Dynamic
/// rules" also find the singles that several removals leave together.
enum class Refutation : std::uint8_t {
    Chain,   ///< By static rules, some candidate is both true and false.
    Forcing, ///< By static rules, a cell loses all its digits, or a digit fits nowhere in a unit.
    Dynamic, ///< Either of these happens by dynamic rules.
};

/// Returns the candidates that lead to a contradiction if they are assumed to be true. It records
/// no reasons, which makes it many times faster than using Implications for each candidate.
CandidateSet refutable(const Candidates& candidates, Refutation way);

} // namespace lowbit::classic
