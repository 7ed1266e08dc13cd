#pragma once

#include "core/board/arrangement.h"
#include "core/board/position.h"
#include "core/logic/candidate_set.h"
#include "core/logic/proof.h"

namespace lowbit {

/// One step of logic: what follows, and the pattern that it follows from.
struct Deduction {
    Technique technique = Technique::HiddenSingle;
    Rating rating{};
    std::optional<Candidate> placement{};
    CandidateSet eliminations{};

    DigitSet digits{};
    CellSet cells{};           ///< The pattern.
    CellSet special{};         ///< Its fins, pivot, roof, second set, or the start of its chains.
    std::vector<Unit> bases{}; ///< The units that confine the digits.
    std::vector<Unit> covers{};
    std::vector<Link> links{}; ///< The arrows of a pattern.
    Proof proof{};             ///< Of a chain, however short.

    std::size_t length() const { return links.empty() ? proof.lines.size() : links.size(); }
    void conclude(Claim result);
};

/// The same step on a board that is arranged in another way.
Deduction arranged(Deduction deduction, const Arrangement& arrangement);

/// The first stage of a hint: a unit, and for a pattern that spans several, its digit.
struct Whereabouts {
    Unit unit;
    std::optional<Digit> digit{};

    CellSet cells() const { return cellsOf(unit); }
};

Whereabouts whereToLook(const Deduction& deduction);

/// Makes the step in a player's position.
void apply(const Deduction& deduction, Position& position);

} // namespace lowbit
