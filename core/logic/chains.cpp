// Alternating inference chains. A strong link (===) says that at least one of two candidates is
// true, and a weak link (---) says that at most one is.
//
//     A === B --- C === D --- Y === Z
//
// If A is false, then B is true, C is false, and so on until Z is true. So A or Z is true, and a
// candidate that both of them rule out is false.
//
// If Z rules out A, the chain closes to a loop. The loop can be cut at any weak link, so the same
// argument holds for the two ends of every weak link.

#include "core/logic/chain_proof.h"
#include "core/logic/finders.h"
#include "core/logic/implications.h"
#include "core/logic/shortest_chains.h"

namespace lowbit::classic::finders {
namespace {

using Rules = Implications::Rules;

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

/// Finds the chains and loops that one set of rules allows.
class ChainFinder {
public:
    /// Chains are reported as `chain` and loops as `loop`. Either may be empty.
    ChainFinder(const Task& task, Rules rules, std::optional<Technique> chain,
                std::optional<Technique> loop)
        : task_(&task), implications_(task.candidates, rules), chain_(chain), loop_(loop),
          changesDigit_(rules != Rules::Pairs) {}

    /// Finds the chains that begin with one of the `starts`, and have at most `mostLines` lines.
    void findFrom(const CandidateSet& starts, std::size_t mostLines = Implications::anyDistance) {
        for (const Digit digit : allDigits) {
            for (const Cell cell : starts.cells[digit] & implications_.linked().cells[digit]) {
                const std::size_t wanted = task_->collector.longestWanted(task_->rating);
                if (wanted == 0)
                    return;
                const std::size_t lines = std::min(wanted + (loop_ ? loopBonus : 0), mostLines);
                findFrom({cell, digit}, static_cast<Implications::Distance>(lines - 1));
            }
        }
    }

private:
    /// A loop is rated like a chain that has this many lines fewer.
    static constexpr std::size_t loopBonus = 2;

    void findFrom(Candidate start, Implications::Distance farthest) {
        implications_.assume({start, false}, farthest);
        // If the chain ends in a different digit than it starts with, it can remove a candidate
        // only if it ends in one of these cells.
        const CellSet near = changesDigit_ ? peersOf(start.cell) | CellSet{start.cell} : CellSet{};
        for (const Claim end : implications_.claims()) {
            if (!end.truth || implications_.distanceOf(end) == 1 ||
                (end.candidate.digit != start.digit && !near.contains(end.candidate.cell)))
                continue;
            const CandidateSet targets = ruledOutByBoth(task_->candidates, start, end.candidate);
            if (!targets.empty() && !addLoop(start, end))
                addChain(start, end, targets);
        }
    }

    bool wants(std::optional<Technique> technique, Rating rating) const {
        return technique && task_->collector.wants(*technique) && task_->collector.wants(rating);
    }

    void addChain(Candidate start, Claim end, const CandidateSet& targets) {
        const Rating rating = task_->rating + lengthPenalty(implications_.distanceOf(end) + 1U);
        if (!wants(chain_, rating))
            return;
        Deduction deduction{.technique = chain_.value(),
                            .rating = rating,
                            .keyCells = {start.cell, end.candidate.cell},
                            .proof = implications_.proofOf({end}, task_->candidates)};
        if (end.candidate == start) {
            // The assumption "`start` is false" has led to "`start` is true".
            deduction.placement = start;
        } else {
            deduction.eliminations = targets;
            deduction.proof = proofByEnds(std::move(deduction.proof), targets);
        }
        task_->collector.add(std::move(deduction));
    }

    /// Reports the chain as a loop, and returns true, if it is a loop and the loop is wanted.
    bool addLoop(Candidate start, Claim end) {
        const Rating rating =
            task_->rating + lengthPenalty(implications_.distanceOf(end) + 1U - loopBonus);
        if (!rulesOut(end.candidate, start) || !wants(loop_, rating))
            return false;
        const Proof chain = implications_.proofOf({end}, task_->candidates);
        Deduction deduction{.technique = loop_.value(), .rating = rating};
        CandidateSet members;
        CandidateSet targets;
        for (std::size_t index = 0; index < chain.lines.size(); ++index) {
            const Claim from = chain.lines[index].claim;
            const Candidate to = chain.lines[(index + 1) % chain.lines.size()].claim.candidate;
            if (members.contains(from.candidate))
                return false; // The chain crosses itself.
            members.insert(from.candidate);
            deduction.cells.insert(to.cell);
            deduction.links.push_back({from.candidate, to, !from.truth});
            if (from.truth)
                targets |= ruledOutByBoth(task_->candidates, from.candidate, to);
        }
        if (members.intersects(targets))
            return false; // A shorter chain is hidden in the loop.
        deduction.eliminations = targets;
        deduction.proof = proofOfLoop(chain, targets);
        task_->collector.add(std::move(deduction));
        return true;
    }

    const Task* task_;
    Implications implications_;
    std::optional<Technique> chain_;
    std::optional<Technique> loop_;
    bool changesDigit_; ///< Whether a chain may end in a different digit than it starts with.
};

/// Returns the cells with two candidates that can be part of an XY-cycle. Each of such a cell's two
/// digits must lead to another such cell.
CellSet cellsForCycles(const Candidates& candidates) {
    CellSet cells = candidates.withCount(2);
    for (CellSet before; std::exchange(before, cells) != cells;) {
        for (const Digit digit : allDigits) {
            CellSet seen;
            for (const Cell cell : cells& candidates.placesOf(digit))
                seen |= peersOf(cell);
            cells -= candidates.placesOf(digit) - seen;
        }
    }
    return cells;
}

} // namespace

void xyCycles(const Task& task) {
    // A cycle is cut at a weak link that removes a candidate.
    const CandidateSet members = task.candidates.among(cellsForCycles(task.candidates), allDigits);
    CandidateSet starts;
    for (const Digit digit : allDigits)
        for (CellSet later = members.cells[digit]; const Cell start : members.cells[digit])
            for (later.erase(start); const Cell end : later& peersOf(start))
                if (task.candidates.placesOf(digit).intersects(peersOf(start) & peersOf(end)))
                    starts.insert({start, digit});
    if (!starts.empty())
        ChainFinder(task, Rules::Pairs, std::nullopt, Technique::XYCycle).findFrom(starts);
}

void alternatingChains(const Task& task) {
    CandidateSet starts{task.candidates.places()};
    std::size_t mostLines = Implications::anyDistance;
    if (task.collector.wantsOnlyTheEasiest()) {
        const auto [strongLinks, targets] = shortestChains(task.candidates);
        if (targets.empty())
            return;
        mostLines = std::min(mostLines, 2 * static_cast<std::size_t>(strongLinks));
        CellSet targetCells;
        for (const CellSet cells : targets.cells.items)
            targetCells |= cells;
        for (const Digit digit : allDigits) {
            CellSet seeingATarget = targetCells;
            for (const Cell cell : targets.cells[digit])
                seeingATarget |= peersOf(cell);
            starts.cells[digit] &= seeingATarget;
        }
    }
    ChainFinder(task, Rules::Pairs, Technique::XYChain, std::nullopt).findFrom(starts, mostLines);
    ChainFinder(task, Rules::Links, Technique::Aic, Technique::NiceLoop)
        .findFrom(starts, mostLines);
}

} // namespace lowbit::classic::finders
