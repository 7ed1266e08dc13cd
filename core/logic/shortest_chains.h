#pragma once

// A position has hundreds of chains, and a rating needs only the shortest. These functions say
// where the shortest chains are, without recording any reasons. The finders then use the slower
// Implications only in those places.

#include "core/logic/candidates.h"

namespace lowbit::classic {

struct ShortestChains {
    int strongLinks = 0;  ///< The number of strong links in each of the chains.
    CandidateSet targets; ///< The candidates that they remove. It is empty if there is no chain.
};

/// Finds the shortest alternating inference chains (see chains.cpp).
ShortestChains shortestChains(const Candidates& candidates);

/// Returns a set of candidates that includes the cases of the shortest cell or unit forcing chains
/// (see forcing_chains.cpp). The position must have no alternating inference chain.
CandidateSet casesOfShortestForcingChains(const Candidates& candidates);

} // namespace lowbit::classic
