#include "core/logic/implications.h"

namespace lowbit {

Implications::Implications(const Candidates& candidates, Claim assumption, Rules rules)
    : candidates_(&candidates), rules_(rules) {
    conclude(assumption, {});
    for (std::size_t head = 0; head < claims_.size() && !contradiction_; ++head) {
        if (const Claim claim = claims_[head]; claim.truth)
            followTrue(claim.candidate);
        else
            followFalse(claim.candidate);
    }
}

void Implications::conclude(Claim claim, Cause cause) {
    if (holds(claim) || contradiction_)
        return;
    known_[claim.index()] = true;
    causes_[claim.index()] = cause;
    claims_.push_back(claim);
    if (isDynamic() && holds(!claim))
        contradiction_ = claim.candidate;
}

void Implications::followTrue(Candidate candidate) {
    const auto [cell, digit] = candidate;
    if (rules_ == Rules::Links || rules_ == Rules::Dynamic)
        for (const Digit other : candidates_->digitsIn(cell) - DigitSet{digit})
            conclude({{cell, other}, false}, {candidate, {}});
    for (const Cell peer : candidates_->placesOf(digit) & peersOf(cell))
        conclude({{peer, digit}, false}, {candidate, {}});
}

void Implications::followFalse(Candidate candidate) {
    const auto [cell, digit] = candidate;
    if (isDynamic()) {
        goneDigits_[cell].insert(digit);
        gonePlaces_[digit].insert(cell);
    }
    const DigitSet digits = candidates_->digitsIn(cell) - goneDigits_[cell] - DigitSet{digit};
    if (rules_ != Rules::OneDigit && digits.size() == 1)
        conclude({{cell, digits.lowest()}, true}, {candidate, {}});
    if (rules_ == Rules::Pairs)
        return;
    for (const Unit unit : unitsOf(cell)) {
        const CellSet places =
            candidates_->placesOf(digit, unit) - gonePlaces_[digit] - CellSet{cell};
        if (!places.empty() && !places.hasSeveral())
            conclude({{places.first(), digit}, true}, {candidate, unit});
    }
}

std::vector<Link> Implications::proofOf(std::initializer_list<Claim> consequences) const {
    std::bitset<Claim::count> traced;
    traced[claims_.front().index()] = true;
    std::vector<Link> links;
    for (const Claim claim : consequences)
        trace(claim, traced, links);
    return links;
}

void Implications::trace(Claim claim, std::bitset<Claim::count>& traced,
                         std::vector<Link>& links) const {
    if (traced[claim.index()])
        return;
    traced[claim.index()] = true;
    const auto [cell, digit] = claim.candidate;
    const Cause& cause = causes_[claim.index()];
    if (!claim.truth) {
        trace({cause.from, true}, traced, links);
    } else if (cause.unit) {
        for (const Cell other : candidates_->placesOf(digit, *cause.unit) - CellSet{cell})
            trace({{other, digit}, false}, traced, links);
    } else {
        for (const Digit other : candidates_->digitsIn(cell) - DigitSet{digit})
            trace({{cell, other}, false}, traced, links);
    }
    links.push_back({cause.from, claim.candidate, claim.truth});
}

} // namespace lowbit
