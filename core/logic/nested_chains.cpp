// A nested chain assumes that a candidate is true, and follows the singles that result. When no
// single is left, it continues with patterns and with further chains, still under that assumption.
// If a contradiction appears, the candidate is "refuted": it must be false. With enough chains
// inside chains, any false candidate can be refuted. So this technique can finish every puzzle that
// has exactly one solution.

#include "core/logic/nested_chains.h"

#include "core/logic/finders.h"
#include "core/logic/hypothesis.h"

namespace lowbit::classic {
namespace {

/// Tries to refute the candidate, and reports the deduction to the collector. Returns true if there
/// is a contradiction, even if the proof is too long for the collector.
bool refute(const finders::Task& task, Hypothesis& hypothesis, Candidate candidate,
            Hypothesis::Reach reach) {
    if (!hypothesis.refutes(candidate, reach))
        return false;
    Proof proof = hypothesis.proof(task.collector.longestWanted(task.rating));
    // A proof needs this technique only if it has a line that passes this test. Any other proof
    // belongs to an easier technique, and is not reported.
    const auto needsThisTechnique = [&](const ProofLine& line) {
        const bool isPattern = line.reason == ProofLine::Reason::Pattern;
        if (task.technique == Technique::DeeplyNestedChains)
            return line.depth > (isPattern ? 0 : 1);
        return reach == 0 ? isPattern : line.depth > 0;
    };
    if (!task.options.cancelled() && std::ranges::any_of(proof.lines, needsThisTechnique)) {
        Deduction deduction{.technique = task.technique,
                            .rating = task.rating + lengthPenalty(proof.lines.size()),
                            .keyCells = {candidate.cell},
                            .proof = std::move(proof)};
        deduction.conclude({candidate, false});
        task.collector.add(std::move(deduction));
    }
    return true;
}

bool hasSingle(const Candidates& candidates) {
    for (const Unit unit : allUnits)
        for (const Digit digit : allDigits)
            if (candidates.placesIn(unit, digit).size() == 1)
                return true;
    return !candidates.withCount(1).empty();
}

/// Tries to refute each candidate in turn. Returns whether any candidate was refuted.
bool refuteAll(const finders::Task& task, Hypothesis::Reach reach) {
    const std::vector<Candidate> all = task.candidates.list();
    Hypothesis hypothesis(task.candidates, task.candidates, task.options);
    // If A leads to no contradiction and makes B true, then B leads to none either, because all the
    // consequences of B are also consequences of A. So B need not be tried.
    CandidateSet unrefutable;
    bool found = false;
    for (std::size_t tried = 0; tried < all.size() && !task.options.cancelled(); ++tried) {
        if (task.options.onProgress)
            task.options.onProgress({tried, all.size()});
        if (unrefutable.contains(all[tried]))
            continue;
        if (refute(task, hypothesis, all[tried], reach))
            found = true;
        else
            unrefutable |= hypothesis.truths();
    }
    return found;
}

} // namespace

void finders::nestedChains(const Task& task) {
    // Implications notices a single only at the moment when a removal creates it. It would overlook
    // a single that is already on the board, so nested chains are not tried on such a board.
    if (hasSingle(task.candidates) || task.candidates.emptyCells().empty())
        return;
    const bool goesDeeper = task.technique == Technique::DeeplyNestedChains;
    Hypothesis::Reach reach = rowOf(task.technique).finder.reach;
    while (!refuteAll(task, reach) && goesDeeper && !task.options.cancelled())
        ++reach;
}

std::optional<Deduction> provedAgain(const Deduction& deduction, const Candidates& candidates,
                                     const LogicOptions& options) {
    assert(rowOf(deduction.technique).isNested() && !deduction.eliminations.empty());
    const Candidate candidate = deduction.eliminations.list().front();
    if (!candidates.digitsIn(candidate.cell).contains(candidate.digit))
        return std::nullopt;
    DeductionCollector collector(DeductionCollector::Keep::Easiest, {}, options.ceiling);
    const TechniqueRow::Finder& finder = rowOf(deduction.technique).finder;
    Hypothesis hypothesis(candidates, candidates, options);
    refute({candidates, collector, options, deduction.technique, finder.rating, finder.size},
           hypothesis, candidate, finder.reach);
    return collector.takeFirst();
}

} // namespace lowbit::classic
