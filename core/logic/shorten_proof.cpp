// proof.h defines claims, premises and nested proofs, with an example.

#include "core/logic/shorten_proof.h"

#include "core/logic/claim_index.h"

#include <algorithm>
#include <bitset>

namespace lowbit::classic {
namespace {

using Reason = ProofLine::Reason;

/// The claims that are known at one point of a proof.
struct KnownClaims {
    std::bitset<claimCount> claims;
    std::vector<Candidate> truths;

    bool has(Claim claim) const { return claims[indexOf(claim)]; }
    void add(Claim claim) {
        claims[indexOf(claim)] = true;
        if (claim.truth)
            truths.push_back(claim.candidate);
    }
    /// Returns a true candidate that directly rules out the target, if there is one.
    std::optional<Candidate> excluderOf(Candidate target) const {
        const auto found = std::ranges::find_if(truths, [&](Candidate truth) {
            return truth.cell == target.cell
                       ? truth.digit != target.digit
                       : truth.digit == target.digit && peersOf(truth.cell).contains(target.cell);
        });
        return found == truths.end() ? std::nullopt : std::optional(*found);
    }
};

/// A line together with its nested proof, so that a proof forms a tree.
struct Inference {
    ProofLine line;
    std::vector<Inference> nested{};
};

/// Removes the inferences that the final contradiction does not need. Returns the claims that the
/// remaining inferences need from the outer proofs.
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

/// Reads the lines from `first` up to the first contradiction, and skips the claims that are
/// already known. If a known true candidate rules out a line's candidate directly, the line gets
/// that simple reason instead of its pattern or nested proof.
std::vector<Inference> readToContradiction(const Proof& proof, LineIndex first, KnownClaims known) {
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
                // The nested proof does not use its own assumption, so its contradiction already
                // ends the outer proof.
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

/// Appends the tree of inferences to the proof as a list of lines.
void flatten(std::vector<Inference>& inferences, std::uint8_t depth, Proof& proof) {
    for (Inference& inference : inferences) {
        inference.line.depth = depth;
        proof.lines.push_back(std::move(inference.line));
        flatten(inference.nested, static_cast<std::uint8_t>(depth + 1), proof);
    }
}

} // namespace

Proof shortenedProof(const Proof& proof) {
    std::vector<Inference> inferences = readToContradiction(proof, 0, {});
    prune(inferences);
    Proof result;
    flatten(inferences, 0, result);
    return result;
}

} // namespace lowbit::classic
