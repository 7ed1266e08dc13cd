#include "core/logic/implications.h"

namespace lowbit::classic {

using Reason = ProofLine::Reason;

namespace {

/// Returns the candidates of every cell that has exactly two candidates. Unless `onlyPairs` is set,
/// it adds the candidates whose digit has exactly two places in a unit.
CandidateSet stronglyLinked(const Candidates& candidates, bool onlyPairs) {
    CandidateSet linked = candidates.among(candidates.withCount(2), allDigits);
    for (const Digit digit : onlyPairs ? DigitSet{} : allDigits)
        for (const Unit unit : allUnits)
            linked.cells[digit] |= candidates.placesIn(unit, digit).size() == 2
                                       ? candidates.placesOf(digit, unit)
                                       : CellSet{};
    return linked;
}

} // namespace

Implications::Implications(const Candidates& candidates, Rules rules)
    : candidates_(&candidates), rules_(rules),
      worthRulingOut_(rules == Rules::Pairs || rules == Rules::Links
                          ? stronglyLinked(candidates, rules == Rules::Pairs)
                          : CandidateSet{candidates.places()}),
      isDynamic_(rules == Rules::OneDigit || rules == Rules::Dynamic) {}

void Implications::assume(Claim assumption, Distance farthest) {
    farthest_ = farthest;
    claimCount_ = followed_ = 0;
    true_ = false_ = {};
    digitsLeft_ = candidates_->digits();
    placesLeft_ = candidates_->places();
    contradiction_.reset();
    conclude(assumption, {Reason::Assumed});
    follow();
}

void Implications::ruleOut(Candidate candidate) {
    if (!false_.contains(candidate))
        conclude({candidate, false}, {Reason::Refuted});
}

void Implications::follow() {
    for (; followed_ < claimCount_ && !contradiction_; ++followed_) {
        const Claim claim = claims_[followed_];
        if (distanceOf(claim) >= farthest_)
            return;
        const auto distance = static_cast<Distance>(distanceOf(claim) + 1);
        if (claim.truth)
            followTrue(claim.candidate, distance);
        else
            followFalse(claim.candidate, distance);
    }
}

inline void Implications::conclude(Claim claim, Cause cause) {
    if (contradiction_)
        return;
    (claim.truth ? true_ : false_).insert(claim.candidate);
    causes_[indexOf(claim)] = cause;
    assert(claimCount_ < claims_.size()); // No claim is concluded twice.
    claims_[claimCount_++] = claim;
    if (isDynamic_ && holds(!claim))
        contradiction_ = claim.candidate;
}

inline void Implications::followTrue(Candidate candidate, Distance distance) {
    const auto [cell, digit] = candidate;
    const Cause cause{Reason::Excluded, distance, candidate};
    if (rules_ != Rules::Pairs && rules_ != Rules::OneDigit)
        for (const Digit other : digitsLeft_[cell] - DigitSet{digit})
            if ((worthRulingOut_.cells[other] - false_.cells[other]).contains(cell))
                conclude({{cell, other}, false}, cause);
    for (const Cell peer : (worthRulingOut_.cells[digit] & peersOf(cell)) - false_.cells[digit])
        conclude({{peer, digit}, false}, cause);
}

inline void Implications::followFalse(Candidate candidate, Distance distance) {
    const auto [cell, digit] = candidate;
    const DigitSet digits = digitsLeft_[cell] - DigitSet{digit};
    const CellSet places = placesLeft_[digit] - CellSet{cell};
    if (isDynamic_) {
        digitsLeft_[cell] = digits;
        placesLeft_[digit] = places;
    }
    if (rules_ != Rules::OneDigit && digits.size() == 1 && !true_.contains({cell, digits.lowest()}))
        conclude({{cell, digits.lowest()}, true}, {Reason::LastDigit, distance, candidate});
    if (rules_ == Rules::Pairs)
        return;
    for (const Unit unit : unitsOf(cell))
        if (const CellSet left = places & cellsOf(unit);
            (isDynamic_ ? !left.hasSeveral() : candidates_->placesIn(unit, digit).size() == 2) &&
            !(left - true_.cells[digit]).empty())
            conclude({{left.first(), digit}, true}, {Reason::LastPlace, distance, candidate, unit});
}

template <typename Visit>
void Implications::forEachPremise(Claim claim, const Candidates& board, const Visit& visit) const {
    const auto [cell, digit] = claim.candidate;
    const Cause& cause = causes_[indexOf(claim)];
    if (cause.reason == Reason::Excluded) {
        visit(Claim{cause.from, true});
    } else if (cause.reason == Reason::LastPlace) {
        for (const Cell other : board.placesOf(digit, cause.unit) - CellSet{cell})
            visit(Claim{{other, digit}, false});
    } else if (cause.reason == Reason::LastDigit) {
        for (const Digit other : board.digitsIn(cell) - DigitSet{digit})
            visit(Claim{{cell, other}, false});
    }
}

bool Implications::markTraced(Claim claim, Traced& traced) const {
    CandidateSet& seen = traced[claim.truth ? 1 : 0];
    if (seen.contains(claim.candidate) || !holds(claim))
        return false;
    seen.insert(claim.candidate);
    return true;
}

Proof Implications::proofOf(std::initializer_list<Claim> results, const Candidates& board,
                            const Justify& justify) const {
    Proof proof;
    Traced traced;
    trace(claims_.front(), board, justify, traced, proof);
    for (const Claim result : results)
        trace(result, board, justify, traced, proof);
    return proof;
}

Proof Implications::proofOfContradiction(const Candidates& board, const Justify& justify) const {
    // The newer of the two opposite claims may depend on the older claim, so it is proved last.
    const Claim last = claims().back();
    return proofOf({!last, last}, board, justify);
}

void Implications::trace(Claim claim, const Candidates& board, const Justify& justify,
                         Traced& traced, Proof& proof) const {
    if (!markTraced(claim, traced))
        return;
    const Cause& cause = causes_[indexOf(claim)];
    if (cause.reason == Reason::Refuted) {
        assert(justify);
        Proof outside = justify(claim.candidate);
        for (const Claim premise : outside.lines.front().premises)
            trace(premise, board, justify, traced, proof);
        std::ranges::move(outside.lines, std::back_inserter(proof.lines));
        return;
    }
    ProofLine line{.claim = claim, .reason = cause.reason, .unit = cause.unit};
    forEachPremise(claim, board, [&](Claim premise) {
        trace(premise, board, justify, traced, proof);
        line.premises.push_back(premise);
    });
    proof.lines.push_back(std::move(line));
}

std::size_t Implications::lengthOf(std::initializer_list<Claim> results) const {
    Traced traced;
    std::size_t lines = 0;
    for (const Claim result : results)
        lines += countLines(result, traced);
    return lines;
}

std::size_t Implications::countLines(Claim claim, Traced& traced) const {
    if (!markTraced(claim, traced))
        return 0;
    std::size_t lines = 1;
    forEachPremise(claim, *candidates_,
                   [&](Claim premise) { lines += countLines(premise, traced); });
    return lines;
}

} // namespace lowbit::classic
