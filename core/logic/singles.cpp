// A digit with one place left in a unit, and a cell with one digit left.

#include "core/logic/finders.h"

namespace lowbit::finders {

void hiddenSingles(const Task& task) {
    // Boxes come first, as the eye finds those soonest.
    for (std::size_t left = allUnits.size(); left > 0; --left) {
        const Unit unit = allUnits[left - 1];
        const CellSet open = task.candidates.open() & cellsOf(unit);
        const Rating rating = task.rating + (!open.hasSeveral()               ? 0
                                             : unit.kind() == Unit::Kind::Box ? 2
                                                                              : 5);
        if (open.empty() || !task.collector.wants(rating))
            continue;
        for (const Digit digit : task.changedDigits)
            if (task.candidates.placesIn(unit, digit).size() == 1 && task.collector.wants(rating))
                task.collector.add(
                    {.technique = Technique::HiddenSingle,
                     .rating = rating,
                     .placement =
                         Candidate{(task.candidates.placesOf(digit) & open).first(), digit},
                     .digits = {digit},
                     .bases = {unit}});
    }
}

void nakedSingles(const Task& task) {
    for (const Cell cell : task.candidates.withCount(1)) {
        const DigitSet digits = task.candidates.digitsIn(cell);
        task.collector.add({.technique = Technique::NakedSingle,
                            .rating = task.rating,
                            .placement = Candidate{cell, digits.lowest()},
                            .digits = digits});
    }
}

} // namespace lowbit::finders
