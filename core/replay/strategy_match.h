#pragma once

#include "core/search/logged_search.h"

namespace lowbit {

/// A step at which the logged program does something different from one of our strategies.
struct Departure {
    enum class Kind : std::uint8_t {
        DigitOrder, ///< The program tries another candidate of the same node first.
        TieBreak,   ///< The program chooses another node that has equally few candidates.
        OtherCell,  ///< The program chooses a node that the strategy would not choose.
        TurnsBack,  ///< The program backtracks, but the strategy has a candidate left.
        GoesOn,     ///< The program places a digit, but the strategy would backtrack.
    };

    Kind kind = Kind::OtherCell;
    StepCount step = 0;
    std::optional<Candidate> logged{}; ///< What the program places. It is empty for an undo.
    std::optional<Candidate>
        expected{}; ///< What the strategy would place. It is empty for an undo.

    /// Returns whether the program only takes equally good choices in a different order.
    bool isOnlyOrder() const { return kind == Kind::DigitOrder || kind == Kind::TieBreak; }
};

/// How the steps of a logged program compare with our strategies.
struct StrategyMatch {
    /// The strategies that take exactly the same steps as the program.
    std::vector<Strategy> follows{};
    /// The strategy that the program follows for the most steps, if differences of order are
    /// ignored. A tie goes to the strategy that it follows exactly for the most steps. Placements
    /// that clash, and their undos, are ignored.
    Strategy nearest = Strategy::Sequential;
    /// The first departure from the nearest strategy, if there is any.
    std::optional<Departure> first{};
    /// The first departure from the nearest strategy that is more than a difference of order.
    std::optional<Departure> firstBeyondOrder{};

    /// Compares the program's first `steps` steps with every strategy.
    static StrategyMatch of(const Grid& clues, const LoggedSearch& logged, StepCount steps);
};

} // namespace lowbit
