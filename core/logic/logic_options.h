#pragma once

#include "core/board/cancel.h"
#include "core/logic/rating.h"

namespace lowbit {

/// The progress of the work on nested chains, which are the hardest techniques (see
/// nested_chains.cpp). All other techniques are too quick to need a progress report.
struct LogicProgress {
    std::size_t tried = 0; ///< How many candidates have been tried as the assumption.
    std::size_t total = 0; ///< How many candidates there are to try.
};

/// Limits on the search for deductions, and ways to watch it and to stop it.
struct LogicOptions {
    Cancelled cancelled = neverCancelled;
    std::function<void(const LogicProgress&)> onProgress{};
    Rating ceiling = noCeiling; ///< Only deductions that are rated below this are found.
    /// Whether to look for nested chains. All other techniques take only milliseconds.
    bool useNestedChains = true;
};

} // namespace lowbit
