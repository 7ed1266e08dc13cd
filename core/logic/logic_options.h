#pragma once

#include "core/board/cancel.h"
#include "core/logic/rating.h"

namespace lowbit {

/// The progress of a search for nested chains. No other technique is slow enough to report any.
struct LogicProgress {
    std::size_t tried = 0; ///< How many candidates have been tried as the assumption.
    std::size_t total = 0; ///< How many candidates there are to try.
};

/// Limits on the search for deductions, and ways to watch it and to stop it.
struct LogicOptions {
    Cancelled cancelled = neverCancelled;
    std::function<void(const LogicProgress&)> onProgress{};
    Rating ceiling = noCeiling; ///< Only deductions that are rated below this are found.
    /// Whether to look for nested chains. Without them, no deduction takes more than milliseconds.
    bool useNestedChains = true;
};

} // namespace lowbit
