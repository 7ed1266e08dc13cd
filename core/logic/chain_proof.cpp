// The "targets" are the candidates that a chain removes. proof.h defines claims, lines and cases.

#include "core/logic/chain_proof.h"

#include <cassert>

namespace lowbit::classic {
namespace {

/// Adds a line for each target, which says that the target is false because `cause` is true.
void exclude(Proof& proof, const std::vector<Candidate>& targets, Candidate cause) {
    for (const Candidate target : targets)
        proof.lines.push_back({{target, false}, ProofLine::Reason::Excluded, {{cause, true}}});
}

std::vector<Candidate> candidatesOf(Digit digit, CellSet cells) {
    std::vector<Candidate> all;
    for (const Cell cell : cells)
        all.push_back({cell, digit});
    return all;
}

/// Adds the lines for one link. The cells in `link.near` are known not to hold the digit. So one of
/// the cells in `link.far` holds it, and the cells in `seeing` lose it as a candidate.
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

/// Removes unneeded lines from every case (a part of the proof that starts with an assumption). A
/// chain may visit a candidate twice, or rule out a target early. So a line is removed if it
/// repeats an earlier claim of its case, or does not help to prove that a target is false.
Proof withoutNeedlessLines(Proof proof, const std::vector<Candidate>& targets) {
    std::vector<ProofLine> kept;
    for (auto end = proof.lines.end(); end != proof.lines.begin();) {
        auto first = end - 1;
        while (first->reason != ProofLine::Reason::Assumed)
            --first;
        std::vector<Claim> needed{first->claim};
        for (const Candidate target : targets)
            needed.push_back({target, false});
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

Proof proofByEnds(Proof chain, const CandidateSet& targets) {
    assert(!chain.empty() && !chain.lines.front().claim.truth && chain.lines.back().claim.truth);
    const Candidate start = chain.lines.front().claim.candidate;
    Proof proof{{{{start, true}}}};
    exclude(proof, targets.list(), start);
    exclude(chain, targets.list(), chain.lines.back().claim.candidate);
    proof.append(chain);
    return withoutNeedlessLines(std::move(proof), targets.list());
}

Proof proofOfLoop(const Proof& chain, const CandidateSet& targets) {
    const std::vector<Candidate> all = targets.list();
    Proof proof;
    const auto add = [&](ProofLine line) {
        const Claim claim = line.claim;
        proof.lines.push_back(std::move(line));
        for (const Candidate target : all)
            if (claim.truth && rulesOut(claim.candidate, target))
                exclude(proof, {target}, claim.candidate);
    };
    // Going backwards, each link is used in the other direction, for the same reason.
    add({!chain.lines.front().claim});
    Claim previous = !chain.lines.front().claim;
    for (std::size_t index = chain.lines.size() - 1; index > 0; --index) {
        ProofLine line = index + 1 < chain.lines.size()
                             ? chain.lines[index + 1]
                             : ProofLine{.claim = {}, .reason = ProofLine::Reason::Excluded};
        line.premises = {previous};
        line.claim = previous = !chain.lines[index].claim;
        add(std::move(line));
    }
    for (const ProofLine& line : chain.lines)
        add(line);
    return withoutNeedlessLines(std::move(proof), all);
}

Proof proofOfXChain(Digit digit, std::vector<GroupLink> chain, CellSet targets) {
    assert(chain.size() >= 2);
    // The proof is simpler if the chain starts with a group of only one cell. So reverse the chain
    // if only its last group is that small.
    if (chain.front().near.hasSeveral() && !chain.back().far.hasSeveral()) {
        std::ranges::reverse(chain);
        for (GroupLink& link : chain)
            std::swap(link.near, link.far);
    }
    Proof proof;
    const auto followFrom = [&](std::size_t first) {
        for (std::size_t link = first; link < chain.size(); ++link)
            crossLink(proof, digit, chain[link],
                      link + 1 < chain.size() ? chain[link + 1].near : targets);
    };
    const GroupLink& first = chain.front();
    for (const Candidate start : candidatesOf(digit, first.near)) {
        proof.lines.push_back({{start, true}});
        exclude(proof, candidatesOf(digit, targets), start);
    }
    if (!first.near.hasSeveral()) {
        proof.lines.push_back({{{first.near.first(), digit}, false}});
        followFrom(0);
    }
    // We would like to assume "no cell of `first.near` holds the digit". But a proof line is about
    // one candidate, so that works only if `near` is one cell. Otherwise we add one case for each
    // cell of `first.far`, which assumes that this cell holds the digit.
    for (const Candidate other :
         candidatesOf(digit, first.near.hasSeveral() ? first.far : CellSet{})) {
        proof.lines.push_back({{other, true}});
        exclude(proof, candidatesOf(digit, chain[1].near), other);
        followFrom(1);
    }
    return withoutNeedlessLines(std::move(proof), candidatesOf(digit, targets));
}

} // namespace lowbit::classic
