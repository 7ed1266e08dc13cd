#pragma once

#include "core/recording/execution.h"
#include "core/recording/line_trace.h"

namespace lowbit {

/// Turns the objects of an Execution into Variables that can be shown. It also decides which
/// numbers are masks, which are sets of digits that are stored as bits.
class VariableReader {
public:
    /// The reader keeps a reference to `execution`.
    VariableReader(const Execution& execution, const Source& source, const Board& board);

    /// Returns the variables, elements or fields of the object once this visit has ended.
    std::vector<Variable> partsOf(ObjectIndex object, VisitIndex visit) const;

private:
    /// How many more variables one call of partsOf() may make. Objects may refer to each other in a
    /// circle, and a large table would make a step slow.
    using Budget = int;

    std::vector<Variable> partsOf(ObjectIndex object, VisitIndex visit, int depth,
                                  Budget& budget) const;
    void addMask(Variable& variable, SlotIndex slot, qint64 value) const;

    const Execution* run_;
    Board board_;
    QSet<QString> masks_; ///< The names of the variables that hold masks.
    int bitOfOne_ = 0;    ///< The bit that stands for the digit 1. It is 0 or 1.
};

} // namespace lowbit
