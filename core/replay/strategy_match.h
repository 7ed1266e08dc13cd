#pragma once

#include "core/search/logged_search.h"

namespace lowbit {

/// A step at which a user's solver program does something different from one of Lowbit's
/// strategies.
///
/// At each depth, a search chooses a "node" (core/search/node.h): a cell that needs a digit, or a
/// digit that needs a place in a unit. It then tries the candidates of that node.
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
    /// What the program places. This is empty if the program undoes a digit.
    std::optional<Candidate> logged{};
    /// What the strategy would place. This is empty if the strategy would undo a digit.
    std::optional<Candidate> expected{};

    /// Returns whether the program only takes equally good choices in a different order.
    bool isOnlyOrder() const { return kind == Kind::DigitOrder || kind == Kind::TieBreak; }
};

/// How the steps that a user's solver program printed compare with Lowbit's strategies.
struct StrategyMatch {
    /// The strategies that take exactly the same steps as the program.
    std::vector<Strategy> follows{};
    /// The strategy that the program follows for the most steps, if differences of order (see
    /// Departure::isOnlyOrder()) are ignored. If several strategies are equal in that, this is the
    /// one that the program follows exactly for the most steps. Placements that clash, and their
    /// undos, are ignored.
    Strategy nearest = Strategy::Sequential;
    /// The first departure from the nearest strategy, if there is any.
    std::optional<Departure> first{};
    /// The first departure from the nearest strategy that is more than a difference of order.
    std::optional<Departure> firstBeyondOrder{};

    /// Compares the program's first `steps` steps with every strategy.
    static StrategyMatch of(const Grid& clues, const LoggedSearch& logged, StepCount steps);
};

} // namespace lowbit
