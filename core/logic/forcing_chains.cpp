// Forcing chains have two forms. The first follows one assumption to a contradiction. The second
// tries each candidate of a cell, or each place of a digit in a unit, as a case. One of the cases
// must be true, so a claim that follows from all of them is true as well. A "claim" says that a
// candidate is true or that it is false (see proof.h).

#include "core/logic/finders.h"
#include "core/logic/implications.h"
#include "core/logic/shortest_chains.h"

namespace lowbit::classic::finders {
namespace {

/// Returns the rating of a proof with this many lines. The proof's assumption and its result do not
/// count.
Rating ratingFor(const Task& task, std::size_t lines) {
    return task.rating + lengthPenalty(std::max<std::size_t>(lines, 2) - 2);
}

/// If the assumption has led to a contradiction, reports that its opposite is true.
void addContradiction(const Task& task, const Implications& implied) {
    const std::optional<Candidate> clash = implied.contradiction();
    if (!clash)
        return;
    const Rating rating = ratingFor(task, implied.lengthOf({{*clash, true}, {*clash, false}}));
    if (!task.collector.wants(rating))
        return;
    const Claim assumption = implied.claims().front();
    Deduction deduction{.technique = task.technique,
                        .rating = rating,
                        .cells = {clash->cell},
                        .keyCells = {assumption.candidate.cell},
                        .proof = implied.proofOfContradiction(task.candidates)};
    deduction.conclude(!assumption);
    task.collector.add(std::move(deduction));
}

/// Finds the claims that follow from all cases of a cell or a unit. The constructor follows each
/// of the `usable` candidates once, stores the consequences, and reports any contradiction that it
/// meets.
class Cases {
public:
    Cases(const Task& task, Implications::Rules rules, const CandidateSet& usable)
        : task_(&task), implied_(task.candidates, rules), usable_(usable) {
        const std::vector<Candidate> all = usable.list();
        consequences_.reserve(all.size());
        for (const Candidate candidate : all) {
            implied_.assume({candidate, true}, farthestWanted());
            addContradiction(task, implied_);
            numbers_[candidate.cell][candidate.digit] = consequences_.size();
            Consequences& kept = consequences_.emplace_back(
                Consequences{{implied_.setOf(false), implied_.setOf(true)}});
            for (const Claim claim : implied_.claims())
                kept.distances[indexOf(claim)] = implied_.distanceOf(claim);
        }
    }

    /// Reports the claims that all cases share, for every cell and for every digit in every unit.
    /// `ofCell` and `ofUnit` are the techniques under which they are reported.
    void findSharedClaims(Technique ofCell, Technique ofUnit) {
        const Candidates& candidates = task_->candidates;
        CellSet cells = candidates.emptyCells();
        for (const Digit digit : allDigits)
            cells -= candidates.placesOf(digit) - usable_.cells[digit];
        for (const Cell cell : cells) {
            cases_.clear();
            for (const Digit digit : candidates.digitsIn(cell))
                cases_.push_back({cell, digit});
            reportSharedClaims(ofCell, {});
        }
        for (const Unit unit : allUnits) {
            for (const Digit digit : allDigits) {
                if (!usable_.cells[digit].containsAll(candidates.placesOf(digit, unit)))
                    continue;
                cases_.clear();
                for (const Cell cell : candidates.placesOf(digit, unit))
                    cases_.push_back({cell, digit});
                reportSharedClaims(ofUnit, unit);
            }
        }
    }

private:
    /// What follows if one candidate is true.
    struct Consequences {
        std::array<CandidateSet, 2> byTruth; ///< The false candidates, then the true candidates.
        std::array<Implications::Distance, claimCount> distances{};
    };

    Implications::Distance farthestWanted() const {
        return static_cast<Implications::Distance>(std::min<std::size_t>(
            task_->collector.longestWanted(task_->rating) + 1, Implications::anyDistance));
    }
    const Consequences& consequencesOf(Candidate assumed) const {
        return consequences_[numbers_[assumed.cell][assumed.digit]];
    }

    /// Reports each claim that follows from every candidate in cases_.
    void reportSharedClaims(Technique technique, std::optional<Unit> unit) {
        if (cases_.size() < 2 || !task_->collector.wants(technique))
            return;
        for (const bool truth : {false, true}) {
            for (const Digit digit : allDigits) {
                CellSet shared = CellSet::all();
                for (const Candidate assumed : cases_)
                    shared &= consequencesOf(assumed).byTruth[truth ? 1 : 0].cells[digit];
                for (const Cell cell : shared)
                    prove({{cell, digit}, truth}, technique, unit);
            }
        }
    }

    void prove(Claim result, Technique technique, std::optional<Unit> unit) {
        // A claim's distance is the number of inferences from the assumption to the claim. The
        // proof needs at least that many lines, and more if an inference depends on several earlier
        // claims. So start with the sum of the distances, and replace each distance by the exact
        // length. Stop as soon as the proof is too long.
        std::size_t lines = 0;
        for (const Candidate assumed : cases_)
            lines += consequencesOf(assumed).distances[indexOf(result)] + 1U;
        for (const Candidate assumed : cases_) {
            if (!task_->collector.wants(ratingFor(*task_, lines)))
                return;
            const Implications::Distance distance =
                consequencesOf(assumed).distances[indexOf(result)];
            implied_.assume({assumed, true}, distance);
            lines += implied_.lengthOf({result}) - (distance + 1U);
        }
        Deduction deduction{.technique = technique, .rating = ratingFor(*task_, lines)};
        if (!task_->collector.wants(deduction.rating))
            return;
        for (const Candidate assumed : cases_) {
            implied_.assume({assumed, true}, consequencesOf(assumed).distances[indexOf(result)]);
            deduction.proof.append(implied_.proofOf({result}, task_->candidates));
            deduction.digits.insert(assumed.digit);
            deduction.keyCells.insert(assumed.cell);
        }
        if (unit)
            deduction.bases = {*unit};
        deduction.conclude(result);
        task_->collector.add(std::move(deduction));
    }

    const Task* task_;
    Implications implied_;
    CandidateSet usable_;
    std::vector<Consequences> consequences_;
    PerCell<PerDigit<std::size_t>> numbers_; ///< Each candidate's index in consequences_.
    std::vector<Candidate> cases_; ///< The cases of the cell or unit that is being examined.
};

} // namespace

void nishio(const Task& task) {
    Implications implied(task.candidates, Implications::Rules::OneDigit);
    for (const Candidate candidate :
         task.candidates.among(CellSet::all(), task.changedDigits).list()) {
        implied.assume({candidate, true});
        addContradiction(task, implied);
    }
}

void forcingChains(const Task& task) {
    const CandidateSet cases = task.collector.wantsOnlyTheEasiest()
                                   ? casesOfShortestForcingChains(task.candidates)
                                   : CandidateSet{task.candidates.places()};
    Cases(task, Implications::Rules::Static, cases)
        .findSharedClaims(Technique::CellForcingChains, Technique::UnitForcingChains);
}

void dynamicForcingChains(const Task& task) {
    Cases(task, Implications::Rules::Dynamic, {task.candidates.places()})
        .findSharedClaims(task.technique, task.technique);
}

} // namespace lowbit::classic::finders
