#include "core/logic/chain_proof.h"

namespace lowbit {
namespace {

void exclude(Proof& proof, const std::vector<Candidate>& victims, Candidate cause) {
    for (const Candidate victim : victims)
        proof.lines.push_back({{victim, false}, ProofLine::Reason::Excluded, {{cause, true}}});
}

std::vector<Candidate> candidatesOf(Digit digit, CellSet cells) {
    std::vector<Candidate> all;
    for (const Cell cell : cells)
        all.push_back({cell, digit});
    return all;
}

/// The link's near group is false, so its far group rules out the cells that see it.
void crossLink(Proof& proof, Digit digit, const GroupLink& link, CellSet seeing) {
    std::vector<Claim> premises;
    for (const Cell cell : link.near)
        premises.push_back({{cell, digit}, false});
    if (!link.far.hasSeveral()) {
        const Candidate last{link.far.first(), digit};
        proof.lines.push_back({.claim = {last, true},
                               .reason = ProofLine::Reason::LastPlace,
                               .premises = premises,
                               .unit = link.unit});
        exclude(proof, candidatesOf(digit, seeing), last);
        return;
    }
    for (const Cell cell : seeing)
        proof.lines.push_back({.claim = {{cell, digit}, false},
                               .reason = ProofLine::Reason::Pattern,
                               .premises = premises,
                               .unit = link.unit,
                               .pattern = link.unit.kind() == Unit::Kind::Box ? Technique::Pointing
                                                                              : Technique::Claiming,
                               .patternCells = link.far,
                               .patternDigits = {digit}});
}

/// A chain can pass a candidate twice, or rule out a victim on its way. This keeps the first line
/// of each claim in a case, and only those that lead to a victim.
Proof cutDown(Proof proof, const std::vector<Candidate>& victims) {
    std::vector<ProofLine> kept;
    for (auto end = proof.lines.end(); end != proof.lines.begin();) {
        auto first = end - 1;
        while (first->reason != ProofLine::Reason::Assumed)
            --first;
        std::vector<Claim> needed{first->claim};
        for (const Candidate victim : victims)
            needed.push_back({victim, false});
        while (end != first) {
            const Claim claim = (--end)->claim;
            if (std::ranges::find(first, end, claim, &ProofLine::claim) == end &&
                std::erase(needed, claim) > 0) {
                needed.insert(needed.end(), end->premises.begin(), end->premises.end());
                kept.push_back(std::move(*end));
            }
        }
    }
    std::ranges::reverse(kept);
    return {std::move(kept)};
}

} // namespace

Proof proofByEnds(Proof chain, const CandidateSet& victims) {
    const Candidate start = chain.lines.front().claim.candidate;
    Proof proof{{{{start, true}}}};
    exclude(proof, victims.list(), start);
    exclude(chain, victims.list(), chain.lines.back().claim.candidate);
    proof.append(chain);
    return cutDown(std::move(proof), victims.list());
}

Proof proofOfXChain(Digit digit, std::vector<GroupLink> chain, CellSet victims) {
    if (chain.front().near.hasSeveral() && !chain.back().far.hasSeveral()) {
        std::ranges::reverse(chain);
        for (GroupLink& link : chain)
            std::swap(link.near, link.far);
    }
    Proof proof;
    const auto followFrom = [&](std::size_t first) {
        for (std::size_t link = first; link < chain.size(); ++link)
            crossLink(proof, digit, chain[link],
                      link + 1 < chain.size() ? chain[link + 1].near : victims);
    };
    const GroupLink& first = chain.front();
    for (const Candidate start : candidatesOf(digit, first.near)) {
        proof.lines.push_back({{start, true}});
        exclude(proof, candidatesOf(digit, victims), start);
    }
    if (!first.near.hasSeveral()) {
        proof.lines.push_back({{{first.near.first(), digit}, false}});
        followFrom(0);
    }
    // A group cannot be assumed false in one line, so the cases are all the places in the unit.
    for (const Candidate other :
         candidatesOf(digit, first.near.hasSeveral() ? first.far : CellSet{})) {
        proof.lines.push_back({{other, true}});
        exclude(proof, candidatesOf(digit, chain[1].near), other);
        followFrom(1);
    }
    return cutDown(std::move(proof), candidatesOf(digit, victims));
}

} // namespace lowbit
