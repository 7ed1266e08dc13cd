#pragma once

#include "core/board/grid.h"

namespace lowbit {

/// Finds the empty cells with the fewest candidates without looking at any cell.
///
/// Each cell's count is a 4-bit number, stored sideways: plane k is the set of cells whose count
/// has bit k. One ripple of ANDs and XORs through the planes then adds or subtracts 1 in any set of
/// cells at once.
class CandidateCounts {
public:
    explicit CandidateCounts(const Grid& grid) {
        for (const Cell cell : allCells)
            for (const Digit digit : grid.candidates(cell))
                restore(digit, {cell});
    }

    /// From the cells that have each digit as a candidate.
    explicit CandidateCounts(const PerDigit<CellSet>& places) {
        for (const Digit digit : DigitSet::all())
            restore(digit, places[digit]);
    }

    /// Takes the digit from these cells, and returns those that had it.
    CellSet remove(Digit digit, CellSet cells) {
        const CellSet losers = places_[digit] & cells;
        places_[digit] ^= losers;
        CellSet borrow = losers;
        for (CellSet& plane : planes_) {
            plane ^= borrow;
            borrow &= plane;
        }
        return losers;
    }

    /// Gives the digit back to the cells that remove() returned.
    void restore(Digit digit, CellSet losers) {
        places_[digit] |= losers;
        CellSet carry = losers;
        for (CellSet& plane : planes_) {
            plane ^= carry;
            carry -= plane;
        }
    }

    /// The cells that have the digit as a candidate, or would have if they were empty.
    CellSet placesOf(Digit digit) const { return places_[digit]; }

    /// Those of the cells whose count is 0 or 1, and those whose count is 0.
    CellSet belowTwo(CellSet cells) const { return cells - (planes_[1] | planes_[2] | planes_[3]); }
    CellSet zero(CellSet cells) const { return belowTwo(cells) - planes_[0]; }

    /// Those of the cells that tie for the lowest count.
    CellSet fewest(CellSet cells) const {
        // From the top bit down: whenever some cells have a 0 there, the others are out.
        for (std::size_t bit = planes_.size(); bit > 0; --bit)
            if (const CellSet lower = cells - planes_[bit - 1]; !lower.empty())
                cells = lower;
        return cells;
    }

private:
    PerDigit<CellSet> places_;
    std::array<CellSet, 4> planes_;
};

} // namespace lowbit
