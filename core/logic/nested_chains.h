#pragma once

#include "core/logic/candidates.h"
#include "core/logic/logic_options.h"

namespace lowbit {

/// Takes a deduction by nested chains from an earlier position, and proves its elimination again
/// for the present candidates. Returns nothing if the candidate is already gone, or if the new
/// proof is not rated below the ceiling in the options.
std::optional<Deduction> provedAgain(const Deduction& deduction, const Candidates& candidates,
                                     const LogicOptions& options);

} // namespace lowbit
