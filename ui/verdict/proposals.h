#pragma once

#include "core/diagnosis/diagnosis.h"

#include <QString>

namespace lowbit {

/// A change to the clues that one click would make.
struct Proposal {
    QString text;
    Grid clues;
};

/// The repairs, or else the clues that would make the puzzle unique.
std::vector<Proposal> proposalsFor(const Grid& clues, const Diagnosis& diagnosis);

} // namespace lowbit
