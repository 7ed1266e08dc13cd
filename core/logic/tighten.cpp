#include "core/logic/tighten.h"

#include <algorithm>
#include <bitset>

namespace lowbit {
namespace {

using Reason = ProofLine::Reason;

struct Knowledge {
    std::bitset<Claim::count> claims;
    std::vector<Candidate> truths;

    bool has(Claim claim) const { return claims[claim.index()]; }
    void add(Claim claim) {
        claims[claim.index()] = true;
        if (claim.truth)
            truths.push_back(claim.candidate);
    }
    std::optional<Candidate> excluderOf(Candidate victim) const {
        const auto found = std::ranges::find_if(truths, [&](Candidate truth) {
            return truth.cell == victim.cell
                       ? truth.digit != victim.digit
                       : truth.digit == victim.digit && peersOf(truth.cell).contains(victim.cell);
        });
        return found == truths.end() ? std::nullopt : std::optional(*found);
    }
};

struct Inference {
    ProofLine line;
    std::vector<Inference> nested{};
};

/// Drops the inferences that the closing contradiction does not need, and returns what it needs
/// from the proofs around them.
std::vector<Claim> prune(std::vector<Inference>& inferences) {
    const Claim last = inferences.back().line.claim;
    std::vector<Claim> needed{last, !last};
    std::vector<Inference> kept;
    for (; !inferences.empty(); inferences.pop_back()) {
        Inference& inference = inferences.back();
        if (std::erase(needed, inference.line.claim) == 0)
            continue;
        for (const Claim premise : inference.line.premises)
            if (std::ranges::find(needed, premise) == needed.end())
                needed.push_back(premise);
        kept.push_back(std::move(inference));
    }
    std::ranges::move(kept.rbegin(), kept.rend(), std::back_inserter(inferences));
    return needed;
}

/// The new inferences among the lines from `first` on, up to the first contradiction.
std::vector<Inference> readToContradiction(const Proof& proof, LineIndex first, Knowledge known) {
    std::vector<Inference> inferences;
    for (LineIndex index = first;; index = proof.endOf(index)) {
        Inference inference{proof.lines.at(index)};
        ProofLine& line = inference.line;
        if (known.has(line.claim))
            continue;
        const bool isCostly = line.reason == Reason::Refuted || line.reason == Reason::Pattern;
        if (const auto cause = isCostly ? known.excluderOf(line.claim.candidate) : std::nullopt) {
            line = {line.claim, Reason::Excluded, {{*cause, true}}};
        } else if (line.reason == Reason::Refuted) {
            inference.nested = readToContradiction(proof, index + 1, known);
            line.premises = prune(inference.nested);
            if (inference.nested.front().line.reason != Reason::Assumed) {
                // It needs no assumption of its own, so its contradiction is this proof's.
                std::ranges::move(inference.nested, std::back_inserter(inferences));
                return inferences;
            }
        }
        const Claim claim = line.claim;
        known.add(claim);
        inferences.push_back(std::move(inference));
        if (known.has(!claim))
            return inferences;
    }
}

void flatten(std::vector<Inference>& inferences, std::uint8_t depth, Proof& proof) {
    for (Inference& inference : inferences) {
        inference.line.depth = depth;
        proof.lines.push_back(std::move(inference.line));
        flatten(inference.nested, static_cast<std::uint8_t>(depth + 1), proof);
    }
}

} // namespace

Proof tightened(const Proof& proof) {
    std::vector<Inference> inferences = readToContradiction(proof, 0, {});
    prune(inferences);
    Proof result;
    flatten(inferences, 0, result);
    return result;
}

} // namespace lowbit
