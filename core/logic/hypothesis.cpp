#include "core/logic/hypothesis.h"

#include "core/logic/finders.h"
#include "core/logic/refutable.h"

namespace lowbit {
namespace {

constexpr std::array simplePatterns{Technique::Pointing, Technique::Claiming, Technique::HiddenPair,
                                    Technique::NakedPair, Technique::XWing};
constexpr std::array refutations{Refutation::Chain, Refutation::Forcing, Refutation::Dynamic};
constexpr Hypothesis::Reach oneLevel = refutations.size();

} // namespace

Hypothesis::Hypothesis(const Candidates& board, const Candidates& start,
                       const LogicOptions& options)
    : board_(&board), start_(&start), options_(&options),
      implied_(start, Implications::Rules::Dynamic) {}

bool Hypothesis::refutes(Candidate assumption, Reach reach) {
    rounds_.clear();
    withoutPatterns_ = start_->places();
    implied_.assume({assumption, true});
    while (!implied_.contradiction()) {
        Round& round =
            rounds_.emplace_back(Round{rounds_.empty() ? *start_ : rounds_.back().candidates});
        for (const Digit digit : DigitSet::all()) {
            round.candidates.eliminate(digit, implied_.setOf(false).cells[digit]);
            for (const Cell cell : truths().cells[digit] & round.candidates.open())
                round.candidates.place({cell, digit});
        }
        findPatterns(round);
        if (round.ruledOut.empty() && reach > 0)
            findRefutations(round, reach);
        if (round.ruledOut.empty())
            return false;
        for (const Digit digit : DigitSet::all())
            for (const Cell cell : round.ruledOut.cells[digit])
                implied_.ruleOut({cell, digit});
        implied_.follow();
    }
    return true;
}

void Hypothesis::findPatterns(Round& round) {
    const auto [cells, digits] = round.candidates.differenceFrom(withoutPatterns_);
    DeductionCollector collector(DeductionCollector::Keep::All);
    for (const Technique technique : simplePatterns) {
        const TechniqueRow::Search& search = rowOf(technique).search;
        search.finder({round.candidates, collector, *options_, technique, search.rating,
                       search.size, cells, digits});
    }
    round.patterns = collector.take();
    for (const Deduction& pattern : round.patterns)
        round.ruledOut |= pattern.eliminations;
    withoutPatterns_ = round.candidates.places();
}

void Hypothesis::findRefutations(Round& round, Reach reach) const {
    round.reach = std::min(reach, oneLevel);
    round.ruledOut =
        refutable(round.candidates, refutations.at(static_cast<std::size_t>(round.reach - 1)));
    if (reach <= oneLevel || !round.ruledOut.empty())
        return;
    round.reach = reach;
    Hypothesis inner(*board_, round.candidates, *options_);
    CandidateSet safe;
    for (const Candidate candidate : round.candidates.list()) {
        if (safe.contains(candidate) || options_->cancelled())
            continue;
        if (inner.refutes(candidate, reach - oneLevel - 1))
            round.ruledOut.insert(candidate);
        else
            safe |= inner.truths();
    }
}

Proof Hypothesis::proof(std::size_t longest) const {
    std::size_t lines = 0;
    const auto justify = [&](Candidate candidate) {
        const Round& round = *std::ranges::find_if(
            rounds_, [&](const Round& each) { return each.ruledOut.contains(candidate); });
        Proof part = lines > longest          ? Proof{{{{candidate, false}}}}
                     : round.patterns.empty() ? nestedProof(round, candidate)
                                              : Proof{{patternLine(round, candidate)}};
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
    // A naked pair needs its cells rid of other digits. The rest need their digits gone elsewhere.
    CellSet elsewhere;
    for (const Unit base : pattern.bases)
        elsewhere |= cellsOf(base) - pattern.cells;
    const CandidateSet gone = pattern.technique == Technique::NakedPair
                                  ? board_->among(pattern.cells, ~pattern.digits)
                                  : board_->among(elsewhere, pattern.digits);
    for (const Candidate premise : gone.list())
        line.premises.push_back({premise, false});
    return line;
}

Proof Hypothesis::nestedProof(const Round& round, Candidate candidate) const {
    Hypothesis inner(*board_, round.candidates, *options_);
    inner.refutes(candidate, std::max(round.reach - oneLevel - 1, 0));
    Proof proof = inner.proof();
    ProofLine result{{candidate, false}, ProofLine::Reason::Refuted};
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

} // namespace lowbit
