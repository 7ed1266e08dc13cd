// Chains that go on where singles run out: assume a candidate, and under that assumption use
// patterns and further chains until something clashes. With enough nesting, this refutes any false
// candidate, so logic never runs out on a puzzle with one solution.

#include "core/logic/nested_chains.h"

#include "core/logic/finders.h"
#include "core/logic/hypothesis.h"

namespace lowbit {
namespace {

/// Returns whether the candidate is refuted, even if by a proof that is too long to be wanted.
bool refute(const finders::Task& task, Hypothesis& hypothesis, Candidate candidate,
            Hypothesis::Reach reach) {
    if (!hypothesis.refutes(candidate, reach))
        return false;
    Proof proof = hypothesis.proof(task.collector.longestWanted(task.rating));
    const auto deservesTheName = [&](const ProofLine& line) {
        const bool isPattern = line.reason == ProofLine::Reason::Pattern;
        if (task.technique == Technique::DeeplyNestedChains)
            return line.depth > (isPattern ? 0 : 1);
        return reach == 0 ? isPattern : line.depth > 0;
    };
    if (!task.options.cancelled() && std::ranges::any_of(proof.lines, deservesTheName)) {
        Deduction deduction{.technique = task.technique,
                            .rating = task.rating + lengthPenalty(proof.lines.size()),
                            .special = {candidate.cell},
                            .proof = std::move(proof)};
        deduction.conclude({candidate, false});
        task.collector.add(std::move(deduction));
    }
    return true;
}

bool hasSingle(const Candidates& candidates) {
    for (const Unit unit : allUnits)
        for (const Digit digit : DigitSet::all())
            if (candidates.placesIn(unit, digit).size() == 1)
                return true;
    return !candidates.withCount(1).empty();
}

bool refuteAll(const finders::Task& task, Hypothesis::Reach reach) {
    const std::vector<Candidate> all = task.candidates.list();
    Hypothesis hypothesis(task.candidates, task.candidates, task.options);
    // What follows from a candidate that stood cannot fall either, as less follows from that.
    CandidateSet safe;
    bool found = false;
    for (std::size_t tried = 0; tried < all.size() && !task.options.cancelled(); ++tried) {
        if (task.options.onProgress)
            task.options.onProgress({tried, all.size()});
        if (safe.contains(all[tried]))
            continue;
        if (refute(task, hypothesis, all[tried], reach))
            found = true;
        else
            safe |= hypothesis.truths();
    }
    return found;
}

} // namespace

void finders::nestedChains(const Task& task) {
    // Consequences are found where a cell or a unit loses its last option but one, so a single that
    // is on the board already would be overlooked.
    if (hasSingle(task.candidates) || task.candidates.open().empty())
        return;
    const bool goesDeeper = task.technique == Technique::DeeplyNestedChains;
    Hypothesis::Reach reach = rowOf(task.technique).search.reach;
    while (!refuteAll(task, reach) && goesDeeper && !task.options.cancelled())
        ++reach;
}

std::optional<Deduction> provedAgain(const Deduction& step, const Candidates& candidates,
                                     const LogicOptions& options) {
    const Candidate candidate = step.eliminations.list().front();
    if (!candidates.digitsIn(candidate.cell).contains(candidate.digit))
        return std::nullopt;
    DeductionCollector collector(DeductionCollector::Keep::Easiest, {}, options.ceiling);
    const TechniqueRow::Search& search = rowOf(step.technique).search;
    Hypothesis hypothesis(candidates, candidates, options);
    refute({candidates, collector, options, step.technique, search.rating, search.size}, hypothesis,
           candidate, search.reach);
    return collector.takeFirst();
}

} // namespace lowbit
