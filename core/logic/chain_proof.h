#pragma once

#include "core/logic/candidate_set.h"
#include "core/logic/proof.h"

namespace lowbit {

/// Completes a chain that leads from "A is false" to "Z is true": either A is true or it is not,
/// and the victims are false in both cases.
Proof proofByEnds(Proof chain, const CandidateSet& victims);

/// A unit's places for a digit, as two groups of which one must hold it.
struct GroupLink {
    Unit unit;
    CellSet near;
    CellSet far;
};

/// The proof of a chain in one digit. Each link's far group sees the near one of the next.
Proof proofOfXChain(Digit digit, std::vector<GroupLink> chain, CellSet victims);

} // namespace lowbit
