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
//            |  Examination      checks that each step is legal                (finding.h)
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
    /// How the program's steps before `finding.step` compare with Lowbit's strategies.
    StrategyMatch strategyMatch{};
    /// The base says whether the log counts rows and columns from 0 or from 1. This member is set
    /// only if the log's numbers allow both, so that the puzzle had to decide. We prefer the base
    /// with which no step names the cell of a clue. If that does not decide, we prefer the base
    /// with which every step is legal.
    std::optional<Base> inferredBase{};
    QString name{}; ///< The name of the log's file. read() leaves it for the caller to fill in.
    /// True if a log for a board with more than nine digits fits only if 0 is its first digit.
    bool infersDigitsFromZero = false;

    static Replay of(const Grid& clues, Examination examined);
    /// Reads the log of a search that started from these clues. The device must be open. If `base`
    /// is empty, this function finds out whether the log counts from 0 or from 1.
    static std::variant<Replay, LogError> read(QIODevice& log, const Grid& clues,
                                               std::optional<Base> base = {},
                                               const Cancelled& cancelled = neverCancelled);
};

} // namespace lowbit
