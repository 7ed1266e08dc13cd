// These techniques use the fact that the puzzle has exactly one solution.
//
//     12 . . | 12         These four cells lie in two rows, two columns and two boxes. If they held
//     12 . . | 125        only 1s and 2s, swapping the digits would give a second solution. So the
//                         last cell is 5.
//
// In the diagram, "12" is a cell with the candidates 1 and 2. The pattern is called a unique
// rectangle. Its "roof" is the corners whose candidates are not exactly these two digits: here, the
// cell "125".

#include "core/logic/finders.h"

namespace lowbit::classic::finders {
namespace {

/// Finds unique rectangles of types 2, 3 and 4, whose roof has two cells.
/// resources/manual/techniques.md describes the types.
void tryRoofOfTwo(const Task& task, Deduction pattern) {
    const Candidates& candidates = task.candidates;
    const CellSet roof(pattern.keyCells);
    const DigitSet pair = pattern.digits;
    const DigitSet extras = candidates.digitsIn(roof) - pair;
    const auto conclude = [&](Technique technique, const CandidateSet& eliminations) {
        pattern.technique = technique;
        pattern.eliminations = eliminations;
        task.collector.add(Deduction(pattern));
    };

    if (!extras.hasSeveral())
        conclude(Technique::UniqueRectangle2, candidates.among(commonPeers(roof), extras));
    for (const Unit unit : unitsOf(roof.first())) {
        if (!cellsOf(unit).containsAll(roof))
            continue;
        pattern.bases = {unit};
        pattern.rating = task.rating;
        for (const Digit digit : pair)
            if (candidates.placesOf(digit, unit) == roof)
                conclude(Technique::UniqueRectangle4,
                         candidates.among(roof, pair - DigitSet{digit}));

        // One roof cell must hold an extra digit. So the two roof cells act like one cell whose
        // candidates are the extra digits. That cell may form a naked pair, triple or larger set
        // (see subsets.cpp) with other cells of the unit.
        const CellSet others = (candidates.emptyCells() & cellsOf(unit)) - roof;
        const CellSet corners(pattern.cells);
        for (int size = 1; size <= 4 && extras.hasSeveral(); ++size) {
            forEachSubset(others, size, [&](CellSet partners) {
                const DigitSet digits = candidates.digitsIn(partners) | extras;
                if (digits.size() != size + 1)
                    return;
                pattern.rating = task.rating + std::min(size - 1, 2);
                pattern.cells = corners | partners;
                conclude(Technique::UniqueRectangle3,
                         candidates.among(commonPeers(roof | partners), digits));
            });
        }
        pattern.cells = corners;
    }
}

} // namespace

void uniqueRectangles(const Task& task) {
    const Candidates& candidates = task.candidates;
    const CellSet pairs = candidates.isUnique() ? candidates.withCount(2) : CellSet{};
    for (const Cell corner : pairs) {
        const DigitSet pair = candidates.digitsIn(corner);
        const CellSet one = candidates.placesOf(pair.lowest());
        const CellSet other = candidates.placesOf((pair - DigitSet{pair.lowest()}).lowest());
        // A corner may have lost one of the two digits to an earlier deduction. But if a Sukaku
        // does not allow the digit there, swapping the two digits would give no second solution, so
        // that cell cannot be a corner.
        const CellSet haveEither = (one & other) | ((one | other) - candidates.restricted());
        // Nothing follows unless at least two corners have exactly these two candidates.
        if (!(pairs & one & other).hasSeveral())
            continue;
        for (const Cell opposite : haveEither - peersOf(corner) - CellSet{corner}) {
            const CellSet corners{corner,
                                  opposite,
                                  {corner.row(), opposite.column()},
                                  {opposite.row(), corner.column()}};
            const bool inTwoBoxes = corner.row() / 3 == opposite.row() / 3 ||
                                    corner.column() / 3 == opposite.column() / 3;
            const CellSet roof = corners - (pairs & one & other);
            if (!inTwoBoxes || !haveEither.containsAll(corners))
                continue;
            Deduction pattern{.technique = Technique::UniqueRectangle1,
                              .rating = task.rating,
                              .digits = pair,
                              .cells = corners,
                              .keyCells = roof};
            if (roof.size() == 2) {
                tryRoofOfTwo(task, pattern);
            } else if (roof.size() == 1) {
                pattern.eliminations = candidates.among(roof, pair);
                task.collector.add(std::move(pattern));
            }
        }
    }
}

/// BUG means "bivalue universal grave": every empty cell has two candidates, and every missing
/// digit has two places in each unit. Such a position never has exactly one solution. So if
/// removing one candidate would leave a BUG, that candidate is true.
void bugPlusOne(const Task& task) {
    const Candidates& candidates = task.candidates;
    const CellSet unpaired = candidates.emptyCells() - candidates.withCount(2);
    if (!candidates.isUnique() || unpaired.size() != 1 || candidates.digitsIn(unpaired).size() != 3)
        return;
    for (const Digit extra : candidates.digitsIn(unpaired)) {
        bool leavesBug = true;
        for (const Unit unit : allUnits) {
            for (const Digit digit : allDigits) {
                const CellSet places =
                    candidates.placesOf(digit, unit) - (digit == extra ? unpaired : CellSet{});
                leavesBug &= places.empty() || places.size() == 2;
            }
        }
        if (leavesBug)
            task.collector.add(
                {.technique = Technique::BugPlusOne,
                 .rating = task.rating,
                 .eliminations = candidates.among(unpaired, allDigits - DigitSet{extra}),
                 .digits = {extra},
                 .cells = unpaired,
                 .keyCells = unpaired});
    }
}

} // namespace lowbit::classic::finders
