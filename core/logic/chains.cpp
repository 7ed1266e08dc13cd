// Alternating inference chains. If A being false makes Z true, then one of the two is true:
//
//     A === B --- C === D --- Y === Z        so whatever each of A and Z rules out is false

#include "core/logic/chain_proof.h"
#include "core/logic/finders.h"
#include "core/logic/implications.h"

namespace lowbit::finders {
namespace {

CandidateSet ruledOutByBoth(const Candidates& candidates, Candidate a, Candidate z) {
    CandidateSet victims;
    if (a.digit == z.digit) {
        victims = candidates.among(peersOf(a.cell) & peersOf(z.cell), {a.digit});
    } else if (a.cell == z.cell) {
        victims = candidates.among({a.cell}, ~DigitSet{a.digit, z.digit});
    } else {
        victims.cells[a.digit] = candidates.placesOf(a.digit) & CellSet{z.cell};
        victims.cells[z.digit] = candidates.placesOf(z.digit) & CellSet{a.cell};
    }
    return victims;
}

void chainsFrom(const Task& task, Implications& implications, Candidate start) {
    const std::size_t longest = task.collector.longestWanted(task.rating);
    if (longest == 0)
        return;
    implications.assume({start, false}, static_cast<Implications::Distance>(std::min<std::size_t>(
                                            longest - 1, Implications::anyDistance)));
    const CellSet near = task.technique == Technique::XYChain
                             ? CellSet{}
                             : peersOf(start.cell) | CellSet{start.cell};
    for (const Claim end : implications.claims()) {
        if (!end.truth || implications.distanceOf(end) == 1 ||
            (end.candidate.digit != start.digit && !near.contains(end.candidate.cell)))
            continue;
        const Rating rating = task.rating + lengthPenalty(implications.distanceOf(end) + 1U);
        if (!task.collector.wants(rating))
            return; // The rest are no shorter.
        const CandidateSet victims = ruledOutByBoth(task.candidates, start, end.candidate);
        if (victims.empty())
            continue;
        Deduction deduction{.technique = task.technique,
                            .rating = rating,
                            .special = {start.cell, end.candidate.cell},
                            .proof = implications.proofOf({end}, task.candidates)};
        if (end.candidate == start) {
            deduction.placement = start;
        } else {
            deduction.eliminations = victims;
            deduction.proof = proofByEnds(std::move(deduction.proof), victims);
        }
        task.collector.add(std::move(deduction));
    }
}

void chains(const Task& task, CellSet starts, Implications::Rules rules) {
    Implications implications(task.candidates, rules);
    for (const Cell cell : starts)
        for (const Digit digit : task.candidates.digitsIn(cell))
            if (implications.linked().contains({cell, digit}))
                chainsFrom(task, implications, {cell, digit});
}

} // namespace

void xyChains(const Task& task) {
    chains(task, task.candidates.withCount(2), Implications::Rules::Pairs);
}

void alternatingChains(const Task& task) {
    chains(task, task.candidates.open(), Implications::Rules::Links);
}

} // namespace lowbit::finders
