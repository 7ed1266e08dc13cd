// A hidden single is a digit with one place left in a unit. A naked single is a cell with one
// candidate left.

#include "core/logic/finders.h"

namespace lowbit::finders {

template <typename BoardType>
void hiddenSingles(const Task<BoardType>& task) {
    const BoardType& board = task.candidates.board();
    // Boxes come after the rows and columns, so the loop runs backwards to try them first. The last
    // empty cell of a unit is the easiest case.
    for (std::size_t left = board.units().size(); left > 0; --left) {
        const Unit unit = board.units()[left - 1];
        const auto unfilled = task.candidates.emptyCells() & board.cellsOf(unit);
        const Rating rating = unfilled.hasSeveral() ? ratingOfHiddenSingleIn(unit) : task.rating;
        if (unfilled.empty() || !task.collector.wants(rating))
            continue;
        for (const Digit digit : task.candidates.digitsWithOnePlaceIn(unit))
            if (task.collector.wants(rating))
                task.collector.add(
                    {.technique = Technique::HiddenSingle,
                     .rating = rating,
                     .placement =
                         Candidate{(task.candidates.placesOf(digit) & unfilled).first(), digit},
                     .digits = {digit},
                     .bases = {unit}});
    }
}

template <typename BoardType>
void nakedSingles(const Task<BoardType>& task) {
    for (const Cell cell : task.candidates.withCount(1)) {
        const DigitSet digits = task.candidates.digitsIn(cell);
        task.collector.add({.technique = Technique::NakedSingle,
                            .rating = task.rating,
                            .placement = Candidate{cell, digits.lowest()},
                            .digits = digits});
    }
}

template void hiddenSingles(const Task<Board>&);
template void hiddenSingles(const Task<classic::Board>&);
template void nakedSingles(const Task<Board>&);
template void nakedSingles(const Task<classic::Board>&);

} // namespace lowbit::finders
