// hypothesis.h explains the rounds, and the "reach" that limits how much work a round may do.

#include "core/logic/hypothesis.h"

#include "core/logic/finders.h"
#include "core/logic/refutable.h"

namespace lowbit::classic {
namespace {

constexpr std::array simplePatterns{Technique::Pointing, Technique::Claiming, Technique::HiddenPair,
                                    Technique::NakedPair, Technique::XWing};
constexpr std::array refutations{Refutation::Chain, Refutation::Forcing, Refutation::Dynamic};
/// Up to this reach, calling refutable() is enough. A higher reach also needs an inner Hypothesis.
constexpr Hypothesis::Reach dynamicReach = refutations.size();
constexpr Hypothesis::Reach reachPerLevel = dynamicReach + 1;

} // namespace

Hypothesis::Hypothesis(const Candidates& board, const Candidates& start,
                       const LogicOptions& options)
    : board_(&board), start_(&start), options_(&options),
      implied_(start, Implications::Rules::Dynamic) {}

bool Hypothesis::refutes(Candidate assumption, Reach reach) {
    rounds_.clear();
    lastSearched_ = start_->places();
    implied_.assume({assumption, true});
    while (!implied_.contradiction()) {
        Round& round =
            rounds_.emplace_back(Round{rounds_.empty() ? *start_ : rounds_.back().candidates});
        for (const Digit digit : allDigits) {
            round.candidates.eliminate(digit, implied_.setOf(false).cells[digit]);
            for (const Cell cell : truths().cells[digit] & round.candidates.emptyCells())
                round.candidates.place({cell, digit});
        }
        findPatterns(round);
        if (round.ruledOut.empty() && reach > 0)
            findRefutations(round, reach);
        if (round.ruledOut.empty())
            return false;
        for (const Digit digit : allDigits)
            for (const Cell cell : round.ruledOut.cells[digit])
                implied_.ruleOut({cell, digit});
        implied_.follow();
    }
    return true;
}

void Hypothesis::findPatterns(Round& round) {
    const auto [cells, digits] = round.candidates.differenceFrom(lastSearched_);
    DeductionCollector collector(DeductionCollector::Keep::All);
    for (const Technique technique : simplePatterns) {
        const TechniqueRow::Finder& finder = rowOf(technique).finder;
        finder.find({round.candidates, collector, *options_, technique, finder.rating, finder.size,
                     cells, digits});
    }
    round.patterns = collector.take();
    for (const Deduction& pattern : round.patterns)
        for (const Candidate candidate : pattern.eliminations.list())
            round.ruledOut.insert(candidate);
    lastSearched_ = round.candidates.places();
}

void Hypothesis::findRefutations(Round& round, Reach reach) const {
    round.reach = std::min(reach, dynamicReach);
    round.ruledOut =
        refutable(round.candidates, refutations.at(static_cast<std::size_t>(round.reach - 1)));
    if (reach <= dynamicReach || !round.ruledOut.empty())
        return;
    round.reach = reach;
    Hypothesis inner(*board_, round.candidates, *options_);
    CandidateSet unrefutable; // refuteAll() in nested_chains.cpp explains why these can be skipped.
    for (const Candidate candidate : round.candidates.list()) {
        if (unrefutable.contains(candidate) || options_->cancelled())
            continue;
        if (inner.refutes(candidate, reach - reachPerLevel))
            round.ruledOut.insert(candidate);
        else
            unrefutable |= inner.truths();
    }
}

Proof Hypothesis::proof(std::size_t longest) const {
    std::size_t lines = 0;
    const auto justify = [&](Candidate candidate) {
        const auto round = std::ranges::find_if(
            rounds_, [&](const Round& each) { return each.ruledOut.contains(candidate); });
        assert(round != rounds_.end());
        // A proof that is already too long will be thrown away, so a placeholder line is enough.
        Proof part = lines > longest           ? Proof{{{{candidate, false}}}}
                     : round->patterns.empty() ? nestedProof(*round, candidate)
                                               : Proof{{patternLine(*round, candidate)}};
        lines += part.lines.size();
        return part;
    };
    Proof whole = implied_.proofOfContradiction(*board_, justify);
    return whole.lines.size() > longest ? Proof{} : whole;
}

ProofLine Hypothesis::patternLine(const Round& round, Candidate candidate) const {
    const Deduction& pattern = *std::ranges::find_if(round.patterns, [&](const Deduction& each) {
        return each.eliminations.contains(candidate);
    });
    ProofLine line{.claim = {candidate, false},
                   .reason = ProofLine::Reason::Pattern,
                   .unit = pattern.bases.front(),
                   .pattern = pattern.technique,
                   .patternCells = pattern.cells,
                   .patternDigits = pattern.digits};
    // The line's premises (the facts that it follows from) are the removals that made the pattern
    // appear. For a naked pair, they are the other digits of the pair's cells. For any other
    // pattern, they are the other places of the pattern's digits in its base units.
    CellSet elsewhere;
    for (const Unit base : pattern.bases)
        elsewhere |= cellsOf(base) - CellSet(pattern.cells);
    const CandidateSet gone =
        pattern.technique == Technique::NakedPair
            ? board_->among(CellSet(pattern.cells), allDigits - pattern.digits)
            : board_->among(elsewhere, pattern.digits);
    for (const Candidate premise : gone.list())
        line.premises.push_back({premise, false});
    return line;
}

Proof Hypothesis::nestedProof(const Round& round, Candidate candidate) const {
    Hypothesis inner(*board_, round.candidates, *options_);
    [[maybe_unused]] const bool isRefuted =
        inner.refutes(candidate, std::max(round.reach - reachPerLevel, 0));
    assert(isRefuted || options_->cancelled());
    Proof proof = inner.proof();
    ProofLine result{{candidate, false}, ProofLine::Reason::Refuted};
    // If the nested proof uses the fact that a candidate was removed before this round, then the
    // outer proof must show that fact. So it becomes a premise of `result`.
    CandidateSet borrowed;
    for (ProofLine& line : proof.lines) {
        ++line.depth;
        for (const Claim premise : line.premises) {
            const auto [cell, digit] = premise.candidate;
            if (!round.candidates.digitsIn(cell).contains(digit) &&
                !borrowed.contains(premise.candidate)) {
                borrowed.insert(premise.candidate);
                result.premises.push_back(premise);
            }
        }
    }
    proof.lines.insert(proof.lines.begin(), std::move(result));
    return proof;
}

} // namespace lowbit::classic
