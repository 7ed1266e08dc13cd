#pragma once

#include "core/logic/candidates.h"
#include "core/logic/logic_options.h"

namespace lowbit::classic {

/// `deduction` removes a candidate by a nested chain (see nested_chains.cpp), and was found in an
/// earlier position. This function proves the same removal again for the present candidates.
/// Returns nothing if the candidate is already gone, or if no new proof is found with a rating
/// below `options.ceiling`.
std::optional<Deduction> provedAgain(const Deduction& deduction, const Candidates& candidates,
                                     const LogicOptions& options);

} // namespace lowbit::classic
