#pragma once

// A student's solver prints a line for each placement and each undo. This module reads that output,
// the log, finds the first mistake in it, and lets the window play it like any other search.
//
//     the program's output       "Trying 4 at (0, 2)", "Backtracking...", and other text
//            |
//            |  Log              picks out the lines that are steps            (log.h, log_line.h)
//            v
//     steps with raw numbers     place 0 2 4, undo
//            |
//            |  Numbering        decides whether rows count from 0 or from 1   (numbering.h)
//            v
//     steps with cells           place r1c3 4, undo
//            |
//            |  Examination      checks each step against the rules            (finding.h)
//            |
//            +--> Finding        the first mistake, or how the log ends
//            v
//     LoggedSearch               the legal steps, which a Search can repeat
//            |
//            +--> StrategyMatch  which of our strategies is most like it       (strategy_match.h)
//
// Replay::read() runs all these stages.

#include "core/replay/finding.h"
#include "core/replay/strategy_match.h"

#include <memory>

namespace lowbit {

/// Everything that Lowbit learns from a solver's log.
struct Replay {
    Grid clues{};
    /// The legal steps. `Search(clues, loggedSearch)` repeats them.
    std::shared_ptr<const LoggedSearch> loggedSearch{};
    Finding finding{};
    /// How the steps before the finding's step compare with our strategies.
    StrategyMatch strategyMatch{};
    /// The base that was inferred from the puzzle. It is set only if the log's numbers fit both
    /// bases. A base under which no step names a clue's cell is preferred, and then a base under
    /// which every step is legal.
    std::optional<Base> inferredBase{};
    QString name{}; ///< The name of the log's file. read() leaves it for the caller to fill in.

    /// Reads the log of a search that started from these clues. The device must be open. If `base`
    /// is empty, the base is worked out from the log.
    static std::variant<Replay, LogError> read(QIODevice& log, const Grid& clues,
                                               std::optional<Base> base = {},
                                               const Cancelled& cancelled = neverCancelled);
};

} // namespace lowbit
