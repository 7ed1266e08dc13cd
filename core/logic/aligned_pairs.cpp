// Aligned pair exclusion looks at two cells together. They cannot hold the digits a and b if a cell
// that sees both has only the candidates a and b. If that excludes every partner of a candidate,
// the candidate is false:
//
//     19  234 | 12 13 14      If the first cell is 1, then the second cell cannot be 2, 3 or 4,
//                             because one of the other three cells would have no digit left.
//
// In the diagram, "19" is a cell with the candidates 1 and 9. The three "excluders" need only see
// both cells, and need not see each other. With two excluders, the pattern is an XY-wing or an
// XYZ-wing (see wings.cpp), so it is not reported here.

#include "core/logic/finders.h"

namespace lowbit::classic::finders {
namespace {

/// `excluders` are the cells that see both the candidate and `partner`, and that have only two
/// candidates, one of which is the candidate's digit.
void tryAlignedPair(const Task& task, Candidate candidate, Cell partner, CellSet excluders) {
    const DigitSet own{candidate.digit};
    const bool arePeers = peersOf(partner).contains(candidate.cell);
    const DigitSet allowed = task.candidates.digitsIn(partner) - (arePeers ? own : DigitSet{});
    if (allowed.size() < 3 || !(allowed - (task.candidates.digitsIn(excluders) - own)).empty())
        return;
    Deduction deduction{.technique = task.technique,
                        .rating = task.rating,
                        .digits = allowed,
                        .keyCells = {partner}};
    deduction.eliminations.insert(candidate);
    for (const Digit digit : allowed) {
        const Cell excluder = (excluders & task.candidates.placesOf(digit)).first();
        deduction.cells.insert(excluder);
        deduction.links.push_back({{excluder, digit}, {partner, digit}, false});
    }
    task.collector.add(std::move(deduction));
}

} // namespace

void alignedPairs(const Task& task) {
    const Candidates& candidates = task.candidates;
    for (const Digit digit : allDigits) {
        const CellSet pairs = candidates.withCount(2) & candidates.placesOf(digit);
        // The cells that see at least one, two and three of these pairs.
        CellSet once;
        CellSet twice;
        CellSet thrice;
        for (const Cell pair : pairs) {
            thrice |= twice & peersOf(pair);
            twice |= once & peersOf(pair);
            once |= peersOf(pair);
        }
        for (const Cell partner : (thrice & candidates.emptyCells()) - candidates.withCount(2))
            for (const Cell cell : (thrice & candidates.placesOf(digit)) - CellSet{partner})
                if (const CellSet excluders = pairs & peersOf(cell) & peersOf(partner);
                    excluders.hasSeveral())
                    tryAlignedPair(task, {cell, digit}, partner, excluders);
    }
}

} // namespace lowbit::classic::finders
