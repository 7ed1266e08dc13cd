#pragma once

#include "core/board/cancel.h"
#include "core/search/search.h"

#include <string>

namespace lowbit {

inline constexpr StepCount defaultPlacementLimit = 10'000'000;

/// How one strategy fared on one puzzle.
struct Trial {
    Givens puzzle{};
    Strategy strategy = Strategy::Mrv;
    Outcome outcome = Outcome::Searching; ///< Still that if the limit was not enough.
    StepCount placements = 0;
    StepCount undos = 0;

    /// Stops where it would take more than `limit` placements.
    static Trial run(const Givens& puzzle, Strategy strategy, StepCount limit,
                     const Cancelled& cancelled = neverCancelled);

    // Both end in a newline.
    static constexpr std::string_view csvHeader = "puzzle,strategy,outcome,placements,undos\n";
    std::string csvRow() const;
};

} // namespace lowbit
