#pragma once

#include "core/logic/candidates.h"
#include "core/logic/logic_options.h"

namespace lowbit {

/// Proves again, in a later position, the elimination that a step of nested chains made. It gives
/// nothing if the candidate is gone, or if the new proof is not below the options's ceiling.
std::optional<Deduction> provedAgain(const Deduction& step, const Candidates& candidates,
                                     const LogicOptions& options);

} // namespace lowbit
