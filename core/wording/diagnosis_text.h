#pragma once

#include "core/diagnosis/diagnosis.h"

#include <QCoreApplication>

namespace lowbit {

/// Describes whether a puzzle has one solution, and how to repair it if it does not.
class DiagnosisText {
    Q_DECLARE_TR_FUNCTIONS(DiagnosisText)

public:
    static QString name(Verdict verdict);
    /// Describes a repair of the grid `typed`: "r4c7 is 3; with 8 the puzzle has one solution".
    static QString describe(const Repair& repair, const Grid& typed);
    /// Says that the clues have one solution under these rules, which are Diagonal or Windoku.
    static QString describe(Rules rules);
    /// Returns advice for a puzzle that cannot be repaired by changing one thing. The advice names
    /// the clues that contradict each other, or the clues to add. Returns an empty string if the
    /// diagnosis lists no such clues.
    static QString advice(const Diagnosis& diagnosis);
};

} // namespace lowbit
