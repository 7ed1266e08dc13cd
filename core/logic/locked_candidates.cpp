// Locked candidates: all possible cells ("places") of a digit in one unit lie where a box crosses a
// "line" (a row or a column). The technique is called pointing if that unit is the box, and
// claiming if it is the line.

#include "core/logic/finders.h"

namespace lowbit::finders {
namespace {

/// `mask` has one bit for each of a unit's nine cells. For a line, isLocked[0][mask] is true if the
/// mask has two or more cells and they all lie in one box. For a box, isLocked[1][mask] is true if
/// the mask has two or more cells and they all lie in one line. The constants below are octal, so
/// each digit stands for three cells: 0007 is the first row of a box, and 0111 is its first column.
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

/// Calls `visit` wherever all places of a digit in one unit (the base) lie in a second unit (the
/// cover). The rest of the cover then loses the digit:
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
                const CellSet targets = task.candidates.placesOf(digit, cover) - places;
                if (!targets.empty() && cellsOf(cover).containsAll(places) &&
                    task.collector.wants(task.rating))
                    visit(Deduction{.technique = technique,
                                    .rating = task.rating,
                                    .digits = {digit},
                                    .cells = places,
                                    .bases = {base},
                                    .covers = {cover}},
                          targets);
            }
        }
    }
}

void locked(const Task& task, Technique technique, bool fromBox) {
    forEachLocked(task, technique, fromBox, [&](Deduction deduction, CellSet targets) {
        deduction.eliminations = task.candidates.among(targets, deduction.digits);
        task.collector.add(std::move(deduction));
    });
}

/// Finds locked candidates that leave the digit only one place in another unit of the same kind as
/// the base. This is called "direct", because a person can place the digit without pencil marks.
void directLocked(const Task& task, Technique technique, bool fromBox) {
    forEachLocked(task, technique, fromBox, [&](const Deduction& pattern, CellSet targets) {
        const Digit digit = pattern.digits.lowest();
        for (int position = 0; position < 9; ++position) {
            const Unit unit(pattern.bases.front().kind(), position);
            const CellSet left = task.candidates.placesOf(digit, unit) - targets;
            if (left.empty() || left.hasSeveral() || !targets.intersects(cellsOf(unit)))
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
