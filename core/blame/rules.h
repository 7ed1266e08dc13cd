#pragma once

#include "core/blame/blame.h"
#include "core/blame/evidence.h"

namespace lowbit {

/// How strongly the evidence points to a bug.
enum class Certainty : std::uint8_t {
    Guess,    ///< The lines were only involved in the mistake.
    Possible, ///< The lines do something unusual, which a right program might also do.
    Likely,   ///< The lines do something that is nearly always a bug.
    Proven,   ///< The lines do something wrong, and the mistake follows from it.
};

/// What one rule has found. `blame.lines` may be too many, and may hold repeats and zeros.
struct Suspicion {
    Certainty certainty = Certainty::Guess;
    Blame blame{};
};

// undo_rules.cpp
std::optional<Suspicion> findUnrestoredState(const Evidence& evidence);
std::optional<Suspicion> findDigitLeftOnBoard(const Evidence& evidence);
std::optional<Suspicion> findMarkLeftByFailedCall(const Evidence& evidence);
// table_rules.cpp: for programs that note the used digits in a table for each kind of unit
std::optional<Suspicion> findFaultInTables(const Evidence& evidence);
// scan_rules.cpp: for programs that check a digit by looking at the board
std::optional<Suspicion> findFaultInScans(const Evidence& evidence);
// unit_rule.cpp: for checks that run at another time, such as a test of the whole board
std::optional<Suspicion> findUnitNeverRead(const Evidence& evidence);
// loop_rules.cpp
std::optional<Suspicion> findWrongLoopBound(const Evidence& evidence);
std::optional<Suspicion> findEndlessLoop(const Evidence& evidence);
// return_rules.cpp
std::optional<Suspicion> findLostSuccess(const Evidence& evidence);
std::optional<Suspicion> findEarlyGivingUp(const Evidence& evidence);
std::optional<Suspicion> findEarlySuccess(const Evidence& evidence);
// last_rules.cpp: for mistakes that name their own line, or that no other rule explains
std::optional<Suspicion> findLastLines(const Evidence& evidence);

// source_rules.cpp: these rules need no run
std::optional<Suspicion> findWrongFormula(const Outline& outline, const Dimensions& dimensions);
std::optional<Suspicion> findLineThatCannotRun(const Outline& outline,
                                               const Dimensions& dimensions);
std::optional<Suspicion> findCheckNeverCalled(const Outline& outline, const Dimensions& dimensions);
std::optional<Suspicion> findUnusedResult(const Outline& outline, const Dimensions& dimensions);

// leftover_rule.cpp
/// Compares the run with `alone`, in which the program gets only the last puzzle and solves it.
std::optional<Suspicion> findStateFromLastPuzzle(const Evidence& evidence, const Execution& alone);
/// Only reads the source. Use it when the program is known to keep state between puzzles.
std::optional<Suspicion> findListThatOnlyGrows(const Outline& outline);

/// Returns the lines in one list, in order.
inline SourceLines joined(std::initializer_list<SourceLines> lists) {
    SourceLines all;
    for (const SourceLines& lines : lists)
        all.insert(all.end(), lines.begin(), lines.end());
    return all;
}

} // namespace lowbit
