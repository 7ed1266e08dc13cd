#pragma once

#include "core/diagnosis/review.h"
#include "core/logic/logic.h"

#include <QCoreApplication>

namespace lowbit {

/// Words for hints, mistakes and ratings.
class LogicText {
    Q_DECLARE_TR_FUNCTIONS(LogicText)

public:
    static QString name(Technique technique);
    static QString name(Level level);
    /// "Hard 4.2"
    static QString brief(Rating rating);
    /// "Hard 4.2 · XY-wing"
    static QString describe(Grade grade);
    /// What is wrong with the puzzle or the position; nothing if it is sound.
    static QString describe(const Review& review);

    /// Where to look, and no more.
    static QString nudge(const Deduction& deduction);
    /// The argument, then the outcome.
    static QString explain(const Deduction& deduction);
    /// "r1c2 is 5." or "Remove 7 from r3c4."
    static QString outcome(const Deduction& deduction);

private:
    static QString argument(const Deduction& deduction);
    static QString rectangleArgument(const Deduction& deduction);
    static QString chainArgument(const Deduction& deduction);
};

} // namespace lowbit
