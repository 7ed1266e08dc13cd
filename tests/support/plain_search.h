#pragma once

#include "core/search/search.h"

namespace lowbit {

/// The reference: the recursive search, with a plain loop that rescans the cells at every level.
/// It shows each step to `visit`, which returns false to stop.
template <typename Visit>
class PlainSearch {
public:
    PlainSearch(const Grid& clues, Strategy strategy, Visit visit)
        : grid_(clues), strategy_(strategy), visit_(visit) {
        for (const Unit unit : allUnits)
            free_[unit.index()] = clues.freeIn(unit);
    }

    /// Returns true once solved or stopped.
    bool run() {
        Cell chosen;
        int fewest = 10;
        for (const Cell cell : allCells) {
            if (grid_[cell] || candidates(cell).size() >= fewest)
                continue;
            chosen = cell;
            fewest = candidates(cell).size();
            if (fewest == 0 || strategy_ == Strategy::Sequential)
                break;
        }
        if (fewest == 10)
            return true;
        for (const Digit digit : candidates(chosen)) {
            toggle(chosen, digit);
            if (!visit_(Step{Step::Kind::Place, chosen, digit, fewest > 1}) || run())
                return true;
            toggle(chosen, digit);
            if (!visit_(Step{Step::Kind::Undo, chosen, digit, fewest > 1}))
                return true;
        }
        return false;
    }

private:
    DigitSet candidates(Cell cell) const {
        const auto [row, column, box] = unitsOf(cell);
        return free_[row.index()] & free_[column.index()] & free_[box.index()];
    }
    void toggle(Cell cell, Digit digit) {
        grid_.set(cell, grid_[cell] ? std::nullopt : std::optional(digit));
        for (const Unit unit : unitsOf(cell))
            free_[unit.index()].toggle(digit);
    }

    Grid grid_;
    Strategy strategy_;
    Visit visit_;
    std::array<DigitSet, Unit::count> free_;
};

} // namespace lowbit
