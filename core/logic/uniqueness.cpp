// Patterns that a puzzle with one solution cannot end in, because their digits could be swapped.
//
//     12 . . | 12         Four cells in two rows, two columns and two boxes cannot all come down
//     12 . . | 125        to the same two digits. So the last of these is 5.
//
// The floor is the corners that have only the two digits, and the roof is the others.

#include "core/logic/finders.h"

namespace lowbit::finders {
namespace {

void tryRoofOfTwo(const Task& task, Deduction pattern) {
    const Candidates& candidates = task.candidates;
    const CellSet roof = pattern.special;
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

        // The roof acts as one cell that holds the extras, and may complete a naked subset.
        const CellSet others = (candidates.open() & cellsOf(unit)) - roof;
        const CellSet corners = pattern.cells;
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
        // The argument holds even if logic has struck one digit from a corner, but not if a
        // Sukaku's rules have: the two digits could then not be swapped.
        const CellSet haveEither = (one & other) | ((one | other) - candidates.restricted());
        // Two corners hold just the pair, or there is nothing to conclude.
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
                              .special = roof};
            if (roof.size() == 2) {
                tryRoofOfTwo(task, pattern);
            } else if (roof.size() == 1) {
                pattern.eliminations = candidates.among(roof, pair);
                task.collector.add(std::move(pattern));
            }
        }
    }
}

/// If every cell had two candidates, and every digit two places in each unit, there would be no
/// solution or two. So the one candidate that stands in the way of that is true.
void bugPlusOne(const Task& task) {
    const Candidates& candidates = task.candidates;
    const CellSet odd = candidates.open() - candidates.withCount(2);
    if (!candidates.isUnique() || odd.size() != 1 || candidates.digitsIn(odd).size() != 3)
        return;
    for (const Digit extra : candidates.digitsIn(odd)) {
        bool isGrave = true;
        for (const Unit unit : allUnits) {
            for (const Digit digit : DigitSet::all()) {
                const CellSet places =
                    candidates.placesOf(digit, unit) - (digit == extra ? odd : CellSet{});
                isGrave &= places.empty() || places.size() == 2;
            }
        }
        if (isGrave)
            task.collector.add({.technique = Technique::BugPlusOne,
                                .rating = task.rating,
                                .eliminations = candidates.among(odd, ~DigitSet{extra}),
                                .digits = {extra},
                                .cells = odd,
                                .special = odd});
    }
}

} // namespace lowbit::finders
