// Alternating inference chains. A strong link (===) says that at least one of two candidates is
// true, and a weak link (---) says that at most one is.
//
//     A === B --- C === D --- Y === Z
//
// If A is false, then B is true, C is false, and so on until Z is true. So A or Z is true, and a
// candidate that both of them rule out is false.

#include "core/logic/chain_proof.h"
#include "core/logic/finders.h"
#include "core/logic/implications.h"

namespace lowbit::classic::finders {
namespace {

/// Returns the candidates that are false if `a` is true, and also false if `z` is true. If their
/// digits differ, `a` and `z` must be in the same cell or in peers.
CandidateSet ruledOutByBoth(const Candidates& candidates, Candidate a, Candidate z) {
    CandidateSet targets;
    if (a.digit == z.digit) {
        targets = candidates.among(peersOf(a.cell) & peersOf(z.cell), {a.digit});
    } else if (a.cell == z.cell) {
        targets = candidates.among({a.cell}, allDigits - DigitSet{a.digit, z.digit});
    } else {
        targets.cells[a.digit] = candidates.placesOf(a.digit) & CellSet{z.cell};
        targets.cells[z.digit] = candidates.placesOf(z.digit) & CellSet{a.cell};
    }
    return targets;
}

void chainsFrom(const Task& task, Implications& implications, Candidate start) {
    const std::size_t longest = task.collector.longestWanted(task.rating);
    if (longest == 0)
        return;
    implications.assume({start, false}, static_cast<Implications::Distance>(std::min<std::size_t>(
                                            longest - 1, Implications::anyDistance)));
    // If the chain ends in a different digit than it starts with, it can remove a candidate only if
    // it ends in one of these cells.
    const CellSet near = task.technique == Technique::XYChain
                             ? CellSet{}
                             : peersOf(start.cell) | CellSet{start.cell};
    for (const Claim end : implications.claims()) {
        if (!end.truth || implications.distanceOf(end) == 1 ||
            (end.candidate.digit != start.digit && !near.contains(end.candidate.cell)))
            continue;
        const Rating rating = task.rating + lengthPenalty(implications.distanceOf(end) + 1U);
        if (!task.collector.wants(rating))
            return; // The claims are sorted by distance, so no later chain is shorter.
        const CandidateSet targets = ruledOutByBoth(task.candidates, start, end.candidate);
        if (targets.empty())
            continue;
        Deduction deduction{.technique = task.technique,
                            .rating = rating,
                            .keyCells = {start.cell, end.candidate.cell},
                            .proof = implications.proofOf({end}, task.candidates)};
        if (end.candidate == start) {
            // The assumption "`start` is false" has led to "`start` is true".
            deduction.placement = start;
        } else {
            deduction.eliminations = targets;
            deduction.proof = proofByEnds(std::move(deduction.proof), targets);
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
    chains(task, task.candidates.emptyCells(), Implications::Rules::Links);
}

} // namespace lowbit::classic::finders
