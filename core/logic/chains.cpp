// Alternating inference chains. If A being false makes Z true, then one of the two is true:
//
//     A === B --- C === D --- Y === Z        so whatever each of A and Z rules out is false

#include "core/logic/finders.h"
#include "core/logic/implications.h"

#include <algorithm>

namespace lowbit::finders {
namespace {

CandidateSet ruledOutByBoth(const Candidates& candidates, Candidate a, Candidate z) {
    CandidateSet victims;
    if (a.digit == z.digit) {
        victims = candidates.among(peersOf(a.cell) & peersOf(z.cell), {a.digit});
    } else if (a.cell == z.cell) {
        victims = candidates.among({a.cell}, ~DigitSet{a.digit, z.digit});
    } else if (peersOf(a.cell).contains(z.cell)) {
        victims.cells[a.digit] = candidates.placesOf(a.digit) & CellSet{z.cell};
        victims.cells[z.digit] = candidates.placesOf(z.digit) & CellSet{a.cell};
    }
    return victims;
}

void chainsFrom(const Task& task, Candidate start, Technique technique) {
    const bool pairsOnly = technique == Technique::XYChain;
    const Implications implications(task.candidates, {start, false},
                                    pairsOnly ? Implications::Rules::Pairs
                                              : Implications::Rules::Links);
    for (const Claim end : implications.claims()) {
        if (!end.truth || (pairsOnly && end.candidate.digit != start.digit))
            continue;
        const CandidateSet victims = ruledOutByBoth(task.candidates, start, end.candidate);
        if (victims.empty())
            continue;
        Deduction deduction{.technique = technique,
                            .eliminations = victims,
                            .special = {start.cell, end.candidate.cell},
                            .links = implications.proofOf({end})};
        deduction.rating = task.rating + lengthPenalty(deduction.links.size() + 1);
        if (!task.collector.wants(deduction.rating))
            return; // The rest are no shorter.
        if (end.candidate == start) {
            deduction.placement = start;
            deduction.eliminations = {};
        }
        if (deduction.links.size() > 1)
            task.collector.add(std::move(deduction));
    }
}

void chains(const Task& task, CellSet starts, Technique technique) {
    for (const Cell cell : starts)
        for (const Digit digit : task.candidates.digitsIn(cell))
            chainsFrom(task, {cell, digit}, technique);
}

} // namespace

void xyChains(const Task& task) {
    chains(task, task.candidates.withCount(2), Technique::XYChain);
}

void alternatingChains(const Task& task) {
    chains(task, task.candidates.open(), Technique::Aic);
}

} // namespace lowbit::finders
