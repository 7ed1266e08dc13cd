// BUG means "bivalue universal grave": every empty cell has two candidates, and every missing digit
// has two places in each unit. If such a position has a solution, then taking the other candidate
// of every cell gives a second solution. So a BUG is a deadly pattern (see deadly_pattern.h) that
// covers the whole board. In "BUG+1" one cell has extras, and in "BUG+N" several cells have.

#include "core/logic/deadly_pattern.h"

namespace lowbit::classic::finders {
namespace {

/// Returns how many cells of the set lie in the fullest of the cell's three units.
int mostInAUnitOf(Cell cell, CellSet cells) {
    int most = 0;
    for (const Unit unit : unitsOf(cell))
        most = std::max(most, (cells & cellsOf(unit)).size());
    return most;
}

void reportBug(const Task& task, CellSet roof, const CandidateSet& bug) {
    using enum Technique;
    DeadlyPattern pattern{.cells = roof,
                          .digits = {},
                          .roof = roof,
                          .extras = {},
                          .rating = task.rating + (roof.hasSeveral() ? 1 : 0),
                          .techniques = {BugPlusOne, BugPlusN, BugPlusN, BugPlusN}};
    for (const Digit digit : allDigits) {
        pattern.extras.cells[digit] = task.candidates.placesOf(digit) - bug.cells[digit];
        if (!pattern.extras.cells[digit].empty())
            pattern.digits.insert(digit);
    }
    avoid(task, pattern);
}

/// Tries every way to add two candidates of each cell in `left` to `bug`, so that no digit gets
/// more than two places in a unit. A unit has as many missing digits as empty cells, so each digit
/// then has exactly two places.
void completeBug(const Task& task, CellSet roof, CellSet left, const CandidateSet& bug) {
    if (left.empty()) {
        reportBug(task, roof, bug);
        return;
    }
    const Cell cell = left.first();
    DigitSet fitting;
    for (const Digit digit : task.candidates.digitsIn(cell))
        if (mostInAUnitOf(cell, bug.cells[digit]) < 2)
            fitting.insert(digit);
    forEachSubset(fitting, 2, [&](DigitSet pair) {
        CandidateSet larger = bug;
        for (const Digit digit : pair)
            larger.insert({cell, digit});
        completeBug(task, roof, left - CellSet{cell}, larger);
    });
}

} // namespace

void bugs(const Task& task) {
    constexpr int largestRoof = 6;
    const Candidates& candidates = task.candidates;
    const CellSet roof = candidates.emptyCells() - candidates.withCount(2);
    if (!candidates.isUnique() || roof.size() > largestRoof)
        return;
    const CandidateSet pairs = candidates.among(candidates.withCount(2), allDigits);
    for (const Digit digit : allDigits)
        for (const Cell cell : pairs.cells[digit])
            if (mostInAUnitOf(cell, pairs.cells[digit]) > 2)
                return;
    completeBug(task, roof, roof, pairs);
}

} // namespace lowbit::classic::finders
