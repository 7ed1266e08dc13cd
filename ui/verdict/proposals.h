#pragma once

#include "core/diagnosis/diagnosis.h"

#include <QString>

namespace lowbit {

/// A suggested change to the clues. `text` describes the change, and `clues` is the result.
struct Proposal {
    QString text;
    Grid clues;
};

/// Returns changes to suggest to the user. For a puzzle with no solution, these are changes to its
/// clues that make it solvable. For a puzzle with several solutions, these are clues to add.
/// If `otherRules` is set, the first suggestion is to use those rules.
std::vector<Proposal> proposalsFor(const Grid& clues, const Diagnosis& diagnosis,
                                   std::optional<Rules> otherRules);

} // namespace lowbit
