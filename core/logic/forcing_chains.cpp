// Forcing chains: follow one assumption to a contradiction, or every option of a cell or a unit to
// the same result.

#include "core/logic/finders.h"
#include "core/logic/implications.h"
#include "core/logic/refutable.h"

namespace lowbit::finders {
namespace {

/// A proof's assumption and its result do not count towards its rating.
Rating ratingFor(const Task& task, std::size_t lines) {
    return task.rating + lengthPenalty(std::max<std::size_t>(lines, 2) - 2);
}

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
                        .special = {assumption.candidate.cell},
                        .proof = implied.proofOfContradiction(task.candidates)};
    deduction.conclude(!assumption);
    task.collector.add(std::move(deduction));
}

/// What follows from each candidate, and from all the options of a cell or a unit alike.
class Cases {
public:
    Cases(const Task& task, Implications::Rules rules)
        : task_(&task), implied_(task.candidates, rules) {
        const std::vector<Candidate> all = task.candidates.list();
        consequences_.reserve(all.size());
        for (const Candidate candidate : all) {
            implied_.assume({candidate, true}, farthestWanted());
            addContradiction(task, implied_);
            numbers_[candidate.cell][candidate.digit] = consequences_.size();
            Consequences& kept = consequences_.emplace_back(
                Consequences{{implied_.setOf(false), implied_.setOf(true)}});
            for (const Claim claim : implied_.claims())
                kept.distances[claim.index()] = implied_.distanceOf(claim);
        }
    }

    void findAgreements(Technique ofCell, Technique ofUnit) {
        const Candidates& candidates = task_->candidates;
        for (const Cell cell : candidates.open()) {
            options_.clear();
            for (const Digit digit : candidates.digitsIn(cell))
                options_.push_back({cell, digit});
            agree(ofCell, {});
        }
        for (const Unit unit : allUnits) {
            for (const Digit digit : DigitSet::all()) {
                options_.clear();
                for (const Cell cell : candidates.placesOf(digit, unit))
                    options_.push_back({cell, digit});
                agree(ofUnit, unit);
            }
        }
    }

private:
    struct Consequences {
        std::array<CandidateSet, 2> byTruth;
        std::array<Implications::Distance, Claim::count> distances{};
    };

    Implications::Distance farthestWanted() const {
        return static_cast<Implications::Distance>(std::min<std::size_t>(
            task_->collector.longestWanted(task_->rating) + 1, Implications::anyDistance));
    }
    const Consequences& of(Candidate option) const {
        return consequences_[numbers_[option.cell][option.digit]];
    }

    /// One of the options is true, so whatever follows from all of them is.
    void agree(Technique technique, std::optional<Unit> unit) {
        if (options_.size() < 2 || task_->collector.only().value_or(technique) != technique)
            return;
        for (const bool truth : {false, true}) {
            for (const Digit digit : DigitSet::all()) {
                CellSet shared = CellSet::all();
                for (const Candidate option : options_)
                    shared &= of(option).byTruth[truth ? 1 : 0].cells[digit];
                for (const Cell cell : shared)
                    prove({{cell, digit}, truth}, technique, unit);
            }
        }
    }

    void prove(Claim result, Technique technique, std::optional<Unit> unit) {
        // A case has a line for each step of its distance, and under dynamic rules maybe more.
        std::size_t lines = 0;
        for (const Candidate option : options_)
            lines += of(option).distances[result.index()] + 1U;
        for (const Candidate option : options_) {
            if (!task_->collector.wants(ratingFor(*task_, lines)))
                return;
            const Implications::Distance distance = of(option).distances[result.index()];
            implied_.assume({option, true}, distance);
            lines += implied_.lengthOf({result}) - (distance + 1U);
        }
        Deduction deduction{.technique = technique, .rating = ratingFor(*task_, lines)};
        if (!task_->collector.wants(deduction.rating))
            return;
        for (const Candidate option : options_) {
            implied_.assume({option, true}, of(option).distances[result.index()]);
            deduction.proof.append(implied_.proofOf({result}, task_->candidates));
            deduction.digits.insert(option.digit);
            deduction.special.insert(option.cell);
        }
        if (unit)
            deduction.bases = {*unit};
        deduction.conclude(result);
        task_->collector.add(std::move(deduction));
    }

    const Task* task_;
    Implications implied_;
    std::vector<Consequences> consequences_;
    PerCell<PerDigit<std::size_t>> numbers_;
    std::vector<Candidate> options_;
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
    // A result's opposite leads back along every case, and leaves the cell or unit no option.
    if (task.collector.only() || !refutable(task.candidates, Refutation::Forcing).empty())
        Cases(task, Implications::Rules::Static)
            .findAgreements(Technique::CellForcingChains, Technique::UnitForcingChains);
}

void dynamicForcingChains(const Task& task) {
    Cases(task, Implications::Rules::Dynamic).findAgreements(task.technique, task.technique);
}

} // namespace lowbit::finders
