#pragma once

#include "core/board/cancel.h"
#include "core/logic/rating.h"

namespace lowbit {

/// How far a search for nested chains has got. No other search lasts long enough to say.
struct LogicProgress {
    std::size_t tried = 0; ///< Candidates assumed so far,
    std::size_t total = 0; ///< of these.
};

/// How hard to look for steps, and who is told about it.
struct LogicOptions {
    Cancelled cancelled = neverCancelled;
    std::function<void(const LogicProgress&)> onProgress{};
    Rating ceiling = noCeiling; ///< Only steps that are rated below it are sought.
    bool nests = true;          ///< Without nested chains, no step takes more than milliseconds.
};

} // namespace lowbit
