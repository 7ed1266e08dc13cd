// A subset is N cells of a unit that must hold N particular digits. It is "naked" if the cells have
// no other candidates, and "hidden" if the digits have no other places in the unit. Each example
// below lists the candidates of four cells, so "12" is a cell with the candidates 1 and 2.
//
//     naked:   12  12  123  14      The first two cells use up 1 and 2, so the others lose them.
//     hidden:  125 126 56   567     1 and 2 fit only the first two cells, which lose 5 and 6.

#include "core/logic/finders.h"

namespace lowbit::finders {
namespace {

/// Calls `visit` for each way to pick `size` members of `pool` whose sets have exactly `size`
/// elements together. `setOf` returns a member's set. `visit` gets the members and the elements.
template <typename Pool, typename SetOf, typename Visit>
void forEachTightSubset(Pool pool, int size, const SetOf& setOf, const Visit& visit,
                        Pool chosen = {}, DigitSet elements = {}, int chosenCount = 0) {
    while (!pool.empty()) {
        const auto member = *pool;
        ++pool;
        const DigitSet more = elements | setOf(member);
        if (more.size() > size)
            continue;
        if (chosenCount + 1 < size)
            forEachTightSubset(pool, size, setOf, visit, chosen | Pool{member}, more,
                               chosenCount + 1);
        else if (more.size() == size)
            visit(chosen | Pool{member}, more);
    }
}

/// Returns how many empty cells a unit needs for a subset to be worth looking for. Where some cells
/// form a hidden subset, the other empty cells form a naked subset with the same result, and the
/// other way round. The smaller subset is easier, or the naked one if they are equally large.
template <typename BoardType>
int fewestEmptyCells(const Task<BoardType>& task, bool isHidden) {
    return task.collector.wantsOnlyTheEasiest() ? 2 * task.size + (isHidden ? 1 : 0) : task.size;
}

/// Calls `visit` with the unit, the cells and the digits of each hidden subset whose cells have
/// other candidates too. It skips the units that have fewer than `fewestEmpty` empty cells.
template <typename BoardType, typename Visit>
void forEachHidden(const Task<BoardType>& task, int fewestEmpty, Visit visit) {
    const BoardType& board = task.candidates.board();
    const auto& candidates = task.candidates;
    for (const Unit unit : board.units()) {
        if (!board.cellsOf(unit).intersects(task.changedCells) ||
            (board.cellsOf(unit) & candidates.emptyCells()).size() < fewestEmpty)
            continue;
        DigitSet scarce;
        for (const Digit digit : board.digits())
            if (const int count = candidates.placesIn(unit, digit).size();
                count > 0 && count <= task.size)
                scarce.insert(digit);
        const auto placesOf = [&](Digit digit) { return candidates.placesIn(unit, digit); };
        forEachTightSubset(scarce, task.size, placesOf, [&](DigitSet digits, Places places) {
            if (const auto cells = candidates.cellsAt(unit, places);
                candidates.digitsIn(cells) != digits)
                visit(unit, cells, digits);
        });
        if (!task.collector.wants(task.rating))
            return;
    }
}

} // namespace

template <typename BoardType>
void nakedSubsets(const Task<BoardType>& task) {
    const BoardType& board = task.candidates.board();
    const auto& candidates = task.candidates;
    typename BoardType::CellSet small;
    for (int count = 1; count <= task.size; ++count)
        small |= candidates.withCount(count);
    for (const Unit unit : board.units()) {
        if (!(small & board.cellsOf(unit)).intersects(task.changedCells) ||
            (board.cellsOf(unit) & candidates.emptyCells()).size() < fewestEmptyCells(task, false))
            continue;
        const auto digitsIn = [&](Cell cell) { return candidates.digitsIn(cell); };
        forEachTightSubset(
            small & board.cellsOf(unit), task.size, digitsIn, [&](auto cells, DigitSet digits) {
                if (const auto targets = candidates.among(commonPeers(board, cells), digits);
                    !targets.empty())
                    task.collector.add({.technique = task.technique,
                                        .rating = task.rating,
                                        .eliminations = targets,
                                        .digits = digits,
                                        .cells = cells,
                                        .bases = {unit}});
            });
    }
}

template <typename BoardType>
void hiddenSubsets(const Task<BoardType>& task) {
    forEachHidden(task, fewestEmptyCells(task, true), [&](Unit unit, auto cells, DigitSet digits) {
        const DigitSet others = task.candidates.board().digits() - digits;
        task.collector.add({.technique = task.technique,
                            .rating = task.rating,
                            .eliminations = task.candidates.among(cells, others),
                            .digits = digits,
                            .cells = cells,
                            .bases = {unit}});
    });
}

/// Finds hidden subsets that leave another digit only one place in the unit. This is called
/// "direct", because a person can place that digit without pencil marks.
template <typename BoardType>
void directHiddenSubsets(const Task<BoardType>& task) {
    forEachHidden(task, task.size + 1, [&](Unit unit, auto cells, DigitSet digits) {
        for (const Digit digit : task.candidates.digitsIn(cells) - digits) {
            const auto left = task.candidates.placesOf(digit, unit) - cells;
            if (!left.empty() && !left.hasSeveral())
                task.collector.add({.technique = task.technique,
                                    .rating = task.rating,
                                    .placement = Candidate{left.first(), digit},
                                    .digits = digits,
                                    .cells = cells,
                                    .bases = {unit}});
        }
    });
}

template void nakedSubsets(const Task<Board>&);
template void nakedSubsets(const Task<classic::Board>&);
template void hiddenSubsets(const Task<Board>&);
template void hiddenSubsets(const Task<classic::Board>&);
template void directHiddenSubsets(const Task<Board>&);
template void directHiddenSubsets(const Task<classic::Board>&);

} // namespace lowbit::finders
