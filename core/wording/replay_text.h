#pragma once

#include "core/replay/replay.h"
#include "core/wording/search_text.h"

namespace lowbit {

/// Words for a solver's log.
class ReplayText {
    Q_DECLARE_TR_FUNCTIONS(ReplayText)

public:
    /// "Step 412 throws the solution away"
    static QString heading(const Finding& finding);
    /// What happened at that step, and where in a program to look for the cause.
    static QString explanation(const Finding& finding);
    /// Which strategy it follows, or where it departs from the nearest.
    static QString likeness(const Replay& replay);
    /// As part of a sentence.
    static QString describe(const LogError& error);
    /// A step of the log, and the one after it.
    static SearchText::Story story(const Moment& moment);

private:
    static QString subject(const Finding& finding);
    static QString overlooked(const Finding& finding);
    static QString departure(const Departure& departure, const QString& strategy);
};

} // namespace lowbit
