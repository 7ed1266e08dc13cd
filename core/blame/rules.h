#pragma once

#include "core/blame/blame.h"
#include "core/blame/evidence.h"

namespace lowbit {

/// How strongly the evidence points to a bug.
enum class Certainty : std::uint8_t {
    Guess,    ///< The lines were only involved in the mistake.
    Possible, ///< The lines do something unusual, which a right program might also do.
    Likely,   ///< The lines do something that is nearly always a bug.
    Shown,    ///< The lines do something wrong, and the mistake follows from it.
};

/// What one rule has found. `blame.lines` may be too many, and may hold repeats and zeros.
struct Suspicion {
    Certainty certainty = Certainty::Guess;
    Blame blame{};
};
using Finds = std::optional<Suspicion>;

// undo_rules.cpp
Finds findUnrestoredState(const Evidence& evidence);
Finds findDigitLeftOnBoard(const Evidence& evidence);
// table_rules.cpp: for programs that note the used digits in a table for each kind of unit
Finds findFaultInTables(const Evidence& evidence);
// scan_rules.cpp: for programs that check a digit by looking at the board
Finds findFaultInScans(const Evidence& evidence);
// loop_rules.cpp
Finds findWrongLoopBound(const Evidence& evidence);
Finds findEndlessLoop(const Evidence& evidence);
// return_rules.cpp
Finds findLostSuccess(const Evidence& evidence);
Finds findEarlyGivingUp(const Evidence& evidence);
Finds findEarlySuccess(const Evidence& evidence);
// last_rules.cpp: for mistakes that name their own line, or that no other rule explains
Finds findLastLines(const Evidence& evidence);

/// Compares the run with `alone`, in which the program gets only the last puzzle and solves it.
/// This rule is in leftover_rule.cpp.
Finds findStateFromLastPuzzle(const Evidence& evidence, const Execution& alone);

/// Returns the lines in one list, in order.
inline SourceLines joined(std::initializer_list<SourceLines> lists) {
    SourceLines all;
    for (const SourceLines& lines : lists)
        all.insert(all.end(), lines.begin(), lines.end());
    return all;
}

} // namespace lowbit
