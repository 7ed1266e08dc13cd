#pragma once

#include "core/logic/deduction.h"

#include <QCoreApplication>

namespace lowbit {

/// A step of logic, told as a hint.
class DeductionText {
    Q_DECLARE_TR_FUNCTIONS(DeductionText)

public:
    /// Where to look, and no more.
    static QString nudge(const Deduction& deduction);
    /// The argument, then the outcome.
    static QString explain(const Deduction& deduction);
    /// "r1c2 is 5." or "Remove 7 from r3c4."
    static QString outcome(const Deduction& deduction);

private:
    static QString argument(const Deduction& deduction);
    static QString rectangleArgument(const Deduction& deduction);
    static QString forcingArgument(const Deduction& deduction);
    static QString chainArgument(const Deduction& deduction);
};

} // namespace lowbit
