// Finds the cases of ALS-XZ (see almost_locked_sets.h) in which one set is a single cell, the
// "pivot". Players call these cases the WXYZ-wing and the larger wings.

#include "core/logic/almost_locked_sets.h"

namespace lowbit::classic::finders {
namespace {

/// Returns the rating of a wing, from the set that is paired with the pivot. The rating rises
/// with the size of the set, and is highest if the set's fullest cell has three candidates.
Rating ratingOfWing(const Task& task, const AlmostLockedSet& set) {
    int mostDigits = 0;
    for (const Cell cell : set.cells)
        mostDigits = std::max(mostDigits, task.candidates.digitsIn(cell).size());
    switch (set.cells.size()) {
    case 2:
    case 3:
        return task.rating + (mostDigits == 3 ? 1 : 0);
    case 4:
        return task.rating + (9 - std::abs(mostDigits - 3));
    case 5:
        return task.rating + 11;
    default:
        return task.rating + 20;
    }
}

/// A cell with two candidates, outside the unit in which the other set of a wing is looked for.
/// Everything here is the same for all sets of that unit.
struct Pivot {
    Pivot(const Candidates& candidates, Unit unit, Cell pivot, Digit restricted)
        : cell(pivot), digits(candidates.digitsIn(pivot)) {
        const Digit other = (digits - DigitSet{restricted}).lowest();
        for (const Digit place : candidates.placesIn(unit, restricted))
            if (!peersOf(pivot).contains(Board::cellsInOrder(unit)[place.index()]))
                unseen.insert(place);
        placesOfOther = candidates.placesOf(other, unit);
        targets = candidates.placesOf(other) & peersOf(pivot);
    }

    Cell cell;
    DigitSet digits;
    /// The places of the restricted digit that the cell does not see. The set may not use them.
    Places unseen;
    CellSet placesOfOther; ///< The places of the cell's other digit in the unit.
    CellSet targets;       ///< The cells that could lose that other digit.
};

std::vector<Pivot> pivotsFor(const Task& task, Unit unit) {
    const Candidates& candidates = task.candidates;
    const CellSet empty = candidates.emptyCells() & cellsOf(unit);
    const DigitSet missing = candidates.digitsIn(empty);
    CellSet pairs = candidates.withCount(2) - empty;
    for (const Digit digit : allDigits - missing)
        pairs -= candidates.placesOf(digit);
    if (!empty.intersects(task.changedCells))
        pairs &= task.changedCells;
    std::vector<Pivot> pivots;
    for (const Cell cell : pairs)
        for (const Digit digit : candidates.digitsIn(cell))
            if (peersOf(cell).intersects(empty & candidates.placesOf(digit)))
                pivots.emplace_back(candidates, unit, cell, digit);
    return pivots;
}

} // namespace

void alsWings(const Task& task) {
    const Candidates& candidates = task.candidates;
    for (const Unit unit : allUnits) {
        const std::vector<Pivot> pivots = pivotsFor(task, unit);
        if (pivots.empty())
            continue;
        forEachSetIn(candidates, unit, [&](Places places, DigitSet digits) {
            for (const Pivot& pivot : pivots) {
                if (!((pivot.digits - digits) | (pivot.unseen & places)).empty())
                    continue;
                // The other digit must give an elimination, unless it is restricted too.
                const CellSet cells = candidates.cellsAt(unit, places);
                if (!commonPeers(cells & pivot.placesOfOther)
                         .intersects(pivot.targets | CellSet{pivot.cell}))
                    continue;
                const AlmostLockedSet set(candidates, cells, digits);
                tryPair(task, {candidates, {pivot.cell}, pivot.digits}, set,
                        ratingOfWing(task, set));
            }
        });
    }
}

} // namespace lowbit::classic::finders
