#pragma once

#include "core/logic/candidate_set.h"
#include "core/logic/proof.h"

namespace lowbit::classic {

/// Takes a chain that leads from "A is false" to "Z is true", and returns a proof that the
/// candidates in `targets` are false. The proof has two cases. If A is true, A rules out the
/// targets. If A is false, Z is true and rules them out.
Proof proofByEnds(Proof chain, const CandidateSet& targets);

/// Takes a chain that leads from "A is false" to "Z is true", where Z rules out A. Returns a proof
/// that the candidates in `targets` are false, each of which both ends of some weak link rule out.
/// The proof has two cases: it goes round the loop backwards if A is true, and forwards if not.
Proof proofOfLoop(const Proof& chain, const CandidateSet& targets);

/// Returns whether `b` is false if `a` is true: they share a cell, or are the same digit in peers.
inline bool rulesOut(Candidate a, Candidate b) {
    return a.digit == b.digit ? peersOf(a.cell).contains(b.cell) : a.cell == b.cell;
}

/// The cells of a unit where a digit can go, divided into two groups. One of the groups must hold
/// the digit.
struct GroupLink {
    Unit unit;
    CellSet near; ///< The group at which a chain enters the link.
    CellSet far;  ///< The group at which the chain leaves it.
};

/// Returns the proof that an X-chain (a chain with only one digit, see x_chains.cpp) removes the
/// digit from the cells in `targets`. The far group of each link must see the near group of the
/// next link.
Proof proofOfXChain(Digit digit, std::vector<GroupLink> chain, CellSet targets);

} // namespace lowbit::classic
