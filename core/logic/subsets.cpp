// A subset is N cells of a unit that must hold N particular digits. It is "naked" if the cells have
// no other candidates, and "hidden" if the digits have no other places in the unit. Each example
// below lists the candidates of four cells, so "12" is a cell with the candidates 1 and 2.
//
//     naked:   12  12  123  14      The first two cells use up 1 and 2, so the others lose them.
//     hidden:  125 126 56   567     1 and 2 fit only the first two cells, which lose 5 and 6.

#include "core/logic/finders.h"

namespace lowbit::finders {
namespace {

/// Calls `visit` with each hidden subset whose cells have other candidates too, and with those
/// cells.
template <typename BoardType, typename Visit>
void forEachHidden(const Task<BoardType>& task, Visit visit) {
    const BoardType& board = task.candidates.board();
    const auto& candidates = task.candidates;
    for (const Unit unit : board.units()) {
        if (!board.cellsOf(unit).intersects(task.changedCells))
            continue;
        DigitSet scarce;
        for (const Digit digit : board.digits())
            if (const int count = candidates.placesIn(unit, digit).size();
                count > 0 && count <= task.size)
                scarce.insert(digit);
        forEachSubset(scarce, task.size, [&](DigitSet digits) {
            Places places;
            for (const Digit digit : digits)
                places |= candidates.placesIn(unit, digit);
            if (places.size() != task.size)
                return;
            if (const auto cells = candidates.cellsAt(unit, places);
                candidates.digitsIn(cells) != digits)
                visit(Deduction{.technique = task.technique,
                                .rating = task.rating,
                                .digits = digits,
                                .cells = cells,
                                .bases = {unit}},
                      cells);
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
        if (!(small & board.cellsOf(unit)).intersects(task.changedCells))
            continue;
        forEachSubset(small & board.cellsOf(unit), task.size, [&](auto cells) {
            if (const DigitSet digits = candidates.digitsIn(cells); digits.size() == task.size)
                task.collector.add(
                    {.technique = task.technique,
                     .rating = task.rating,
                     .eliminations = candidates.among(commonPeers(board, cells), digits),
                     .digits = digits,
                     .cells = cells,
                     .bases = {unit}});
        });
    }
}

template <typename BoardType>
void hiddenSubsets(const Task<BoardType>& task) {
    forEachHidden(task, [&](Deduction deduction, auto cells) {
        deduction.eliminations =
            task.candidates.among(cells, task.candidates.board().digits() - deduction.digits);
        task.collector.add(std::move(deduction));
    });
}

/// Finds hidden subsets that leave another digit only one place in the unit. This is called
/// "direct", because a person can place that digit without pencil marks.
template <typename BoardType>
void directHiddenSubsets(const Task<BoardType>& task) {
    forEachHidden(task, [&](Deduction deduction, auto cells) {
        for (const Digit digit : task.candidates.digitsIn(cells) - deduction.digits) {
            const auto left = task.candidates.placesOf(digit, deduction.bases.front()) - cells;
            if (!left.empty() && !left.hasSeveral()) {
                deduction.placement = {left.first(), digit};
                task.collector.add(Deduction(deduction));
            }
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
