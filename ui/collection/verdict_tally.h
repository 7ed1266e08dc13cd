#pragma once

#include "core/diagnosis/diagnosis.h"
#include "core/formats/collection.h"

#include <QCoreApplication>

namespace lowbit {

/// Counts the records of a collection by their number of solutions.
struct VerdictTally {
    Q_DECLARE_TR_FUNCTIONS(VerdictTally)

public:
    RecordIndex unique = 0;
    RecordIndex several = 0;
    RecordIndex none = 0; ///< This count includes the puzzles whose clues clash.
    RecordIndex unreadable = 0;

    RecordIndex& countOf(Verdict verdict) {
        return verdict == Verdict::Unique ? unique : verdict == Verdict::Multiple ? several : none;
    }
    /// Returns the number of records that do not have exactly one solution.
    RecordIndex flawed() const { return several + none + unreadable; }
    /// Returns a summary for the user, such as "Solved 5 of 7. No solution: 2."
    QString describe() const;
};

} // namespace lowbit
