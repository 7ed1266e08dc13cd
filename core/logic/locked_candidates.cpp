// Pointing and claiming: a digit that is locked into the meeting of a box and a line.

#include "core/logic/finders.h"

namespace lowbit::finders {
namespace {

/// For a line and for a box: whether these places are several, and all in one crossing unit.
constexpr auto isLocked = [] {
    std::array<std::array<bool, 512>, 2> table{};
    for (unsigned mask = 0; mask < 512; ++mask) {
        const auto within = [&](unsigned three) {
            return std::popcount(mask) > 1 && (mask & ~three) == 0;
        };
        table[0][mask] = within(0007) || within(0070) || within(0700);
        table[1][mask] = table[0][mask] || within(0111) || within(0222) || within(0444);
    }
    return table;
}();

/// The digit's places in the base all lie in the cover, so it leaves the rest of the cover:
///
///     5 5 . | * * * | * * *      In the box, 5 fits only the top row,
///     . . . |       |            so no * is a 5.
///     . . . |       |
template <typename Visit>
void forEachLocked(const Task& task, Technique technique, bool fromBox, Visit visit) {
    const std::span bases = fromBox ? std::span(allUnits).last(9) : std::span(allUnits).first(18);
    for (const Digit digit : task.changedDigits) {
        for (const Unit base : bases) {
            if (!isLocked[fromBox ? 1 : 0][task.candidates.placesIn(base, digit).mask()])
                continue;
            const CellSet places = task.candidates.placesOf(digit, base);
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
