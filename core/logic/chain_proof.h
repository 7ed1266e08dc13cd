#pragma once

#include "core/logic/candidate_set.h"
#include "core/logic/proof.h"

namespace lowbit {

/// Takes a chain that leads from "A is false" to "Z is true", and returns a proof that the targets
/// are false. The proof has two cases: A is true and rules them out, or A is false and Z does.
Proof proofByEnds(Proof chain, const CandidateSet& targets);

/// A digit's places in a unit, split into two groups. One of the groups must hold the digit.
struct GroupLink {
    Unit unit;
    CellSet near; ///< The group at which a chain enters the link.
    CellSet far;  ///< The group at which the chain leaves it.
};

/// Returns the proof that an X-chain removes the digit from the target cells. The far group of each
/// link must see the near group of the next link.
Proof proofOfXChain(Digit digit, std::vector<GroupLink> chain, CellSet targets);

} // namespace lowbit
