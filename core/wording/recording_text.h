#pragma once

#include "core/blame/blame.h"

#include <QCoreApplication>

namespace lowbit {

/// The texts about a recorded run of a learner's program.
class RecordingText {
    Q_DECLARE_TR_FUNCTIONS(RecordingText)

public:
    /// Says why the program cannot be watched, and what to do instead.
    static QString describe(const RecordingError& error);
    /// Returns how the run ended, such as "Solved at step 412" or "Crashed at line 12".
    static QString heading(const Recording& recording);
    /// Says which strategy the program follows, how many placements it made, and how many MRV needs
    /// for the same puzzle. It also says if the recording was cut short.
    static QString effort(const Recording& recording);

    /// Returns a heading such as "Line 14: an undo is incomplete".
    static QString heading(const Blame& blame);
    /// Says what went wrong, with the learner's own names for variables and functions.
    static QString explanation(const Blame& blame);

private:
    /// Returns "nine" or "sixteen".
    static QString sizeInWords(const Board& board);
    static QString facts(const Blame& blame);
    static QString undoFacts(const Blame& blame);
    static QString checkFacts(const Blame& blame);
    static QString returnFacts(const Blame& blame);
    static QString consequence(const Blame& blame);
};

} // namespace lowbit
