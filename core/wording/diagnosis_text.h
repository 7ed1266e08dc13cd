#pragma once

#include "core/diagnosis/diagnosis.h"

#include <QCoreApplication>

namespace lowbit {

/// Words for verdicts and repairs.
class DiagnosisText {
    Q_DECLARE_TR_FUNCTIONS(DiagnosisText)

public:
    static QString name(Verdict verdict);
    /// "r4c7 is 3; with 8 the puzzle has one solution"
    static QString describe(const Repair& repair, const Grid& typed);
    /// What is left to say where no single repair exists; otherwise nothing.
    static QString advice(const Diagnosis& diagnosis);
};

} // namespace lowbit
