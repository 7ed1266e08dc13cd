#pragma once

#include "core/logic/candidates.h"
#include "core/logic/deduction_collector.h"
#include "core/logic/logic_options.h"

namespace lowbit {

/// Returns the deductions by singles, locked candidates and subsets, easiest first. These are the
/// techniques that work on any board. If `only` is set, only that technique is used.
std::vector<Deduction> basicDeductions(const Candidates& candidates, DeductionCollector::Keep keep,
                                       std::optional<Technique> only, const LogicOptions& options);

} // namespace lowbit
