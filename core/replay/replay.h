#pragma once

#include "core/replay/finding.h"
#include "core/replay/strategy_match.h"

namespace lowbit {

/// All that Lowbit makes of a solver's log.
struct Replay {
    Grid clues{};
    SharedScript script{};
    Finding finding{};
    StrategyMatch likeness{}; ///< Of the steps before the finding's.
    /// Set if no number showed the base, and only this one stays off the clues, or keeps every step
    /// legal.
    std::optional<Base> inferredBase{};
    QString name{}; ///< Of its file, for the caller to fill in.

    /// The device must be open.
    static std::variant<Replay, LogError> read(QIODevice& log, const Grid& clues,
                                               std::optional<Base> base = {},
                                               const Cancelled& cancelled = neverCancelled);
};

} // namespace lowbit
