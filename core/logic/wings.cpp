#include "core/logic/finders.h"

namespace lowbit::classic::finders {

/// Finds XY-wings and XYZ-wings. One cell, the "pivot", sees two cells, the "pincers". In the
/// diagram, x, y and z are digits, and "xz" is a cell with the candidates x and z. Whichever digit
/// the pivot takes, one of the three cells is z:
///
///     xy  (or xyz)  ---  xz
///      |
///     yz                 *       sees every z of the pattern, so it is not z
///
/// `task.size` is the number of the pivot's candidates: 2 for an XY-wing, and 3 for an XYZ-wing.
void wings(const Task& task) {
    const Candidates& candidates = task.candidates;
    const CellSet pairs = candidates.withCount(2);
    for (const Cell pivot : candidates.withCount(task.size)) {
        // A pincer shares one digit with a pivot of two candidates, or two with a pivot of three.
        CellSet sharingOne;
        CellSet sharingTwo;
        for (const Digit digit : candidates.digitsIn(pivot)) {
            sharingTwo |= sharingOne & candidates.placesOf(digit);
            sharingOne ^= candidates.placesOf(digit);
        }
        const CellSet possible =
            peersOf(pivot) & pairs & (task.size == 2 ? sharingOne : sharingTwo);
        if (!possible.hasSeveral() || !(possible | CellSet{pivot}).intersects(task.changedCells))
            continue;
        forEachSubset(possible, 2, [&](CellSet pincers) {
            const Cell a = pincers.first();
            const Cell b = (pincers - CellSet{a}).first();
            const DigitSet z = candidates.digitsIn(a) & candidates.digitsIn(b);
            const DigitSet all = candidates.digitsIn(pincers);
            if (z.size() != 1 || candidates.digitsIn(pivot) != (task.size == 2 ? all - z : all))
                return;
            const CellSet holders = (pincers | CellSet{pivot}) & candidates.placesOf(z.lowest());
            if (!commonPeers(holders).intersects(candidates.placesOf(z.lowest())))
                return;
            const auto linkTo = [&](Cell pincer) {
                const Digit shared = (candidates.digitsIn(pincer) - z).lowest();
                return Link{{pivot, shared}, {pincer, shared}, false};
            };
            task.collector.add({.technique = task.technique,
                                .rating = task.rating,
                                .eliminations = candidates.among(commonPeers(holders), z),
                                .digits = z,
                                .cells = pincers,
                                .keyCells = {pivot},
                                .links = {linkTo(a), linkTo(b)}});
        });
    }
}

/// Finds W-wings. Two cells, the ends, have only the candidates x and z. They cannot both be x,
/// because in some unit every cell that can be x sees one of the ends. So at least one end is z:
///
///     xz  ---  x ===== x  ---  xz      so a cell that sees both ends is not z
void wWings(const Task& task) {
    const Candidates& candidates = task.candidates;
    const auto tryEnds = [&](Cell a, Cell b) {
        const CellSet ends{a, b};
        for (const Digit x : candidates.digitsIn(a)) {
            const DigitSet z = candidates.digitsIn(a) - DigitSet{x};
            if (!commonPeers(ends).intersects(candidates.placesOf(z.lowest())))
                continue;
            for (const Unit unit : allUnits) {
                const CellSet bridge = candidates.placesOf(x, unit);
                const CellSet nearA = bridge & peersOf(a);
                const CellSet nearB = bridge - nearA;
                if (nearA.empty() || nearB.empty() || !peersOf(b).containsAll(nearB))
                    continue;
                const Candidate from{nearA.first(), x};
                const Candidate to{nearB.first(), x};
                task.collector.add(
                    {.technique = Technique::WWing,
                     .rating = task.rating,
                     .eliminations = candidates.among(commonPeers(ends), z),
                     .digits = z,
                     .cells = bridge,
                     .keyCells = ends,
                     .bases = {unit},
                     .links = {{{a, x}, from, false}, {from, to, true}, {to, {b, x}, false}}});
            }
        }
    };
    for (CellSet later = candidates.withCount(2); const Cell a : candidates.withCount(2)) {
        later.erase(a);
        CellSet alike = later - peersOf(a);
        for (const Digit digit : candidates.digitsIn(a))
            alike &= candidates.placesOf(digit);
        for (const Cell b : alike)
            tryEnds(a, b);
    }
}

} // namespace lowbit::classic::finders
