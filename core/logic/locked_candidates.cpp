// Pointing and claiming: a digit that is locked into the meeting of a box and a line.

#include "core/logic/finders.h"

namespace lowbit::finders {
namespace {

/// The digit's places in the base all lie in the cover, so it leaves the rest of the cover:
///
///     5 5 . | * * * | * * *      In the box, 5 fits only the top row,
///     . . . |       |            so no * is a 5.
///     . . . |       |
template <typename Visit>
void forEachLocked(const Task& task, Technique technique, bool fromBox, Visit visit) {
    for (const Digit digit : DigitSet::all()) {
        for (const Unit base : allUnits) {
            const CellSet places = task.candidates.placesOf(digit, base);
            if ((base.kind() == Unit::Kind::Box) != fromBox || !places.hasSeveral())
                continue;
            for (const Unit cover : unitsOf(places.first())) {
                const CellSet victims = task.candidates.placesOf(digit, cover) - places;
                if (!victims.empty() && cellsOf(cover).containsAll(places) &&
                    task.collector.wants(task.rating))
                    visit(Deduction{.technique = technique,
                                    .rating = task.rating,
                                    .digits = {digit},
                                    .cells = places,
                                    .bases = {base},
                                    .covers = {cover}},
                          victims);
            }
        }
    }
}

void locked(const Task& task, Technique technique, bool fromBox) {
    forEachLocked(task, technique, fromBox, [&](Deduction deduction, CellSet victims) {
        deduction.eliminations = task.candidates.among(victims, deduction.digits);
        task.collector.add(std::move(deduction));
    });
}

/// The same, where it leaves the digit one place in a neighbour of the base. That takes no marks.
void directLocked(const Task& task, Technique technique, bool fromBox) {
    forEachLocked(task, technique, fromBox, [&](const Deduction& pattern, CellSet victims) {
        const Digit digit = pattern.digits.lowest();
        for (int position = 0; position < 9; ++position) {
            const Unit unit(pattern.bases.front().kind(), position);
            const CellSet left = task.candidates.placesOf(digit, unit) - victims;
            if (left.empty() || left.hasSeveral() || !victims.intersects(cellsOf(unit)))
                continue;
            Deduction deduction = pattern;
            deduction.placement = {left.first(), digit};
            deduction.bases.push_back(unit);
            task.collector.add(std::move(deduction));
        }
    });
}

} // namespace

void pointing(const Task& task) {
    locked(task, Technique::Pointing, true);
}

void claiming(const Task& task) {
    locked(task, Technique::Claiming, false);
}

void directPointing(const Task& task) {
    directLocked(task, Technique::DirectPointing, true);
}

void directClaiming(const Task& task) {
    directLocked(task, Technique::DirectClaiming, false);
}

} // namespace lowbit::finders
