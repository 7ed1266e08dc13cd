#pragma once

#include "core/search/script.h"

namespace lowbit {

/// A step at which a script does something else than a strategy would.
struct Departure {
    enum class Kind : std::uint8_t {
        DigitOrder, ///< Another option of the same node.
        TieBreak,   ///< Another node with as few options.
        OtherCell,
        TurnsBack, ///< An undo, where the strategy has an option left.
        GoesOn,    ///< A placement, where the strategy has none.
    };

    Kind kind = Kind::OtherCell;
    StepCount step = 0;
    std::optional<Candidate> theirs{}; ///< None for an undo.
    std::optional<Candidate> ours{};

    bool isOnlyOrder() const { return kind == Kind::DigitOrder || kind == Kind::TieBreak; }
};

/// How a script compares with our strategies.
struct StrategyMatch {
    /// Those whose steps are exactly the script's.
    std::vector<Strategy> follows{};
    /// The one that it follows longest, up to the order of ties and digits, and then exactly.
    /// Placements that clash are passed over.
    Strategy nearest = Strategy::Sequential;
    std::optional<Departure> first{};
    std::optional<Departure> firstBeyondOrder{};

    /// Over the script's first `steps`.
    static StrategyMatch of(const Grid& clues, const Script& script, StepCount steps);
};

} // namespace lowbit
