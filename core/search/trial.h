#pragma once

#include "core/board/cancel.h"
#include "core/search/search.h"

#include <string>

namespace lowbit {

/// The number of placements after which Trial::run() gives up, unless the user sets another limit.
inline constexpr StepCount defaultPlacementLimit = 10'000'000;

/// The result of running one strategy on one puzzle, for comparing strategies.
struct Trial {
    Givens puzzle{};
    Strategy strategy = Strategy::Mrv;
    Outcome outcome = Outcome::Searching; ///< It stays Searching if the trial gave up.
    StepCount placements = 0;
    StepCount undos = 0;

    /// Runs the search until it finishes, needs more than `limit` placements, or is cancelled.
    static Trial run(const Givens& puzzle, Strategy strategy, StepCount limit,
                     const Cancelled& cancelled = neverCancelled);

    /// The first line of a CSV file of trials, with its newline.
    static constexpr std::string_view csvHeader = "puzzle,strategy,outcome,placements,undos\n";
    /// Returns this trial as a line of that file, with its newline.
    std::string csvRow() const;
};

} // namespace lowbit
