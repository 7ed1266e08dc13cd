// The last resort of logic: follow one assumption to a contradiction, or every possibility of a
// cell or a unit to the same result. Each is a finite proof that can be drawn; nothing is nested.

#include "core/logic/finders.h"
#include "core/logic/implications.h"

#include <algorithm>
#include <map>

namespace lowbit::finders {
namespace {

/// Each candidate assumed true in turn, with what follows from it.
class Assumptions {
public:
    Assumptions(const Task& task, Implications::Rules rules) : task_(&task) {
        for (const Candidate candidate :
             task.candidates.among(CellSet::all(), DigitSet::all()).list())
            consequences_.try_emplace(candidate, task.candidates, Claim{candidate, true}, rules);
    }

    void findContradictions(Technique technique) const {
        for (const auto& [assumption, implied] : consequences_) {
            if (const auto clash = implied.contradiction()) {
                Deduction deduction{.technique = technique,
                                    .cells = {clash->cell},
                                    .special = {assumption.cell},
                                    .links = implied.proofOf({{*clash, true}, {*clash, false}}),
                                    .assumption = assumption};
                add(std::move(deduction), {assumption, false}, 1);
            }
        }
    }

    void findAgreements(Technique ofCell, Technique ofUnit) const {
        const Candidates& candidates = task_->candidates;
        for (const Cell cell : candidates.open())
            agree(candidates.among({cell}, DigitSet::all()).list(),
                  {.technique = ofCell, .digits = candidates.digitsIn(cell), .special = {cell}});
        for (const Unit unit : allUnits)
            for (const Digit digit : DigitSet::all())
                agree(candidates.among(cellsOf(unit), {digit}).list(),
                      {.technique = ofUnit,
                       .digits = {digit},
                       .special = candidates.placesOf(digit, unit),
                       .bases = {unit}});
    }

private:
    /// One of the cases is true, so whatever follows from all of them is.
    void agree(const std::vector<Candidate>& cases, const Deduction& pattern) const {
        if (cases.size() < 2)
            return;
        std::vector<const Implications*> branches;
        for (const Candidate each : cases)
            branches.push_back(&consequences_.at(each));
        for (const Claim claim : branches.front()->claims()) {
            if (!std::ranges::all_of(
                    branches, [&](const Implications* implied) { return implied->holds(claim); }))
                continue;
            Deduction deduction = pattern;
            for (const Implications* implied : branches)
                std::ranges::copy(implied->proofOf({claim}), std::back_inserter(deduction.links));
            add(std::move(deduction), claim, cases.size());
        }
    }

    void add(Deduction deduction, Claim result, std::size_t assumptions) const {
        deduction.rating =
            task_->rating +
            lengthPenalty(std::max<std::size_t>(deduction.links.size() + assumptions, 2) - 2);
        if (result.truth)
            deduction.placement = result.candidate;
        else
            deduction.eliminations.insert(result.candidate);
        task_->collector.add(std::move(deduction));
    }

    const Task* task_;
    std::map<Candidate, Implications> consequences_;
};

} // namespace

void nishio(const Task& task) {
    Assumptions(task, Implications::Rules::OneDigit).findContradictions(Technique::Nishio);
}

void forcingChains(const Task& task) {
    Assumptions(task, Implications::Rules::Links)
        .findAgreements(Technique::CellForcingChains, Technique::UnitForcingChains);
}

void dynamicForcingChains(const Task& task) {
    const Assumptions assumptions(task, Implications::Rules::Dynamic);
    assumptions.findContradictions(Technique::DynamicForcingChains);
    assumptions.findAgreements(Technique::DynamicForcingChains, Technique::DynamicForcingChains);
}

} // namespace lowbit::finders
