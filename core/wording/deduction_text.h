#pragma once

#include "core/logic/deduction.h"

#include <QCoreApplication>

namespace lowbit {

/// Turns a deduction into the sentences of a hint.
class DeductionText {
    Q_DECLARE_TR_FUNCTIONS(DeductionText)

public:
    /// Returns a sentence that says where to look, but does not reveal the deduction.
    static QString nudge(const Deduction& deduction, const Board& board);
    /// Returns the reasoning, followed by outcome().
    static QString explain(const Deduction& deduction, const Board& board);
    /// Returns the result, such as "r1c2 is 5." or "Remove 7 from r3c4."
    static QString outcome(const Deduction& deduction, const Board& board);

private:
    static QString argument(const Deduction& deduction, const Board& board);
    // These techniques are used only on the classic board.
    static QString alsArgument(const Deduction& deduction);
    static QString alignedPairArgument(const Deduction& deduction);
    static QString loopArgument(const Deduction& deduction);
    static QString bugArgument(const Deduction& deduction);
    static QString uniquenessArgument(const Deduction& deduction);
    static QString forcingArgument(const Deduction& deduction);
    static QString chainArgument(const Deduction& deduction);
};

} // namespace lowbit
