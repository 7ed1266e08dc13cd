// N cells of a unit and N digits that belong to each other.
//
//     naked:   12  12  123  14      the first two cells use up 1 and 2, which leave the others
//     hidden:  125 126 56   567     1 and 2 fit only the first two cells, which lose the rest

#include "core/logic/finders.h"

namespace lowbit::finders {
namespace {

template <typename Visit>
void forEachHidden(const Task& task, Technique pair, Visit visit) {
    const Candidates& candidates = task.candidates;
    for (const Unit unit : allUnits) {
        DigitSet scarce;
        for (const Digit digit : DigitSet::all())
            if (const CellSet places = candidates.placesOf(digit, unit);
                !places.empty() && places.size() <= task.size)
                scarce.insert(digit);
        forEachSubset(scarce, task.size, [&](DigitSet digits) {
            CellSet cells;
            for (const Digit digit : digits)
                cells |= candidates.placesOf(digit, unit);
            if (cells.size() == task.size && candidates.digitsIn(cells) != digits)
                visit(Deduction{.technique = ofSize(pair, task.size),
                                .rating = task.rating,
                                .digits = digits,
                                .cells = cells,
                                .bases = {unit}});
        });
        if (!task.collector.wants(task.rating))
            return;
    }
}

} // namespace

void nakedSubsets(const Task& task) {
    const Candidates& candidates = task.candidates;
    CellSet small;
    for (int count = 1; count <= task.size; ++count)
        small |= candidates.withCount(count);
    for (const Unit unit : allUnits) {
        forEachSubset(small & cellsOf(unit), task.size, [&](CellSet cells) {
            if (const DigitSet digits = candidates.digitsIn(cells); digits.size() == task.size)
                task.collector.add({.technique = ofSize(Technique::NakedPair, task.size),
                                    .rating = task.rating,
                                    .eliminations = candidates.among(commonPeers(cells), digits),
                                    .digits = digits,
                                    .cells = cells,
                                    .bases = {unit}});
        });
    }
}

void hiddenSubsets(const Task& task) {
    forEachHidden(task, Technique::HiddenPair, [&](Deduction deduction) {
        deduction.eliminations = task.candidates.among(deduction.cells, ~deduction.digits);
        task.collector.add(std::move(deduction));
    });
}

void directHiddenSubsets(const Task& task) {
    forEachHidden(task, Technique::DirectHiddenPair, [&](Deduction deduction) {
        for (const Digit digit : task.candidates.digitsIn(deduction.cells) - deduction.digits) {
            const CellSet left =
                task.candidates.placesOf(digit, deduction.bases.front()) - deduction.cells;
            if (!left.empty() && !left.hasSeveral()) {
                deduction.placement = {left.first(), digit};
                task.collector.add(deduction);
            }
        }
    });
}

} // namespace lowbit::finders
