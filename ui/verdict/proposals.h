#pragma once

#include "core/diagnosis/diagnosis.h"

#include <QString>

namespace lowbit {

/// A change to the clues that one click would make.
struct Proposal {
    QString text;
    Grid clues;
};

/// Returns the repairs for a puzzle with no solution, or the extra clues for a puzzle with several
/// solutions.
std::vector<Proposal> proposalsFor(const Grid& clues, const Diagnosis& diagnosis);

} // namespace lowbit
