#pragma once

#include "core/replay/replay.h"
#include "core/wording/search_text.h"

namespace lowbit {

/// Describes what Lowbit found in a log, which is the list of steps that a user's solver program
/// printed.
class ReplayText {
    Q_DECLARE_TR_FUNCTIONS(ReplayText)

public:
    /// Returns a heading such as "Step 412 throws the solution away".
    static QString heading(const Finding& finding);
    /// Says what happened at the finding's step, and where in the program to look for the cause.
    static QString explanation(const Finding& finding);
    /// Says which strategies the log follows, or where it first differs from the most similar
    /// strategy.
    static QString strategyMatch(const Replay& replay);
    /// Returns part of a sentence, such as "line 7 has a digit above 9". Returns an empty string if
    /// the user cancelled the reading.
    static QString describe(const LogError& error);
    /// Describes one moment of a replay: the step that the program has just taken, and the step
    /// that it takes next.
    static SearchText::Story story(const Moment& moment);

private:
    static QString subject(const Finding& finding);
    static QString overlooked(const Finding& finding);
    static QString departure(const Departure& departure, const QString& strategy,
                             const Board& board);
};

} // namespace lowbit
