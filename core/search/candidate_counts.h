#pragma once

#include "core/board/grid.h"

namespace lowbit {

/// Finds the empty cells with the fewest candidates without a loop over the cells.
///
/// Each cell's count is a number of 4 bits, or 5 on large boards. The counts are stored as bit
/// planes: plane k is the set of cells whose count has bit k set. One AND and one XOR for each
/// plane, as in binary addition with a carry, then add or subtract 1 in any set of cells at once.
/// For example:
///
///     cell       a  b  c
///     count      3  2  4
///     plane 0    1  0  0
///     plane 1    1  1  0
///     plane 2    0  0  1
template <typename BoardType>
class CandidateCounts {
public:
    using CellSet = typename BoardType::CellSet;
    using Places = PerDigit<CellSet, BoardType::mostDigits>;

    /// Starts from the cells that have each digit as a candidate.
    explicit CandidateCounts(const Places& places) {
        for (const Digit digit : DigitSet::upTo(BoardType::mostDigits))
            restore(digit, places[digit]);
    }

    /// Removes the digit as a candidate of these cells. Returns the cells that had the candidate.
    CellSet remove(Digit digit, CellSet cells) {
        const CellSet affected = places_[digit] & cells;
        places_[digit] ^= affected;
        CellSet borrow = affected;
        for (CellSet& plane : planes_) {
            plane ^= borrow;
            borrow &= plane;
        }
        return affected;
    }

    /// Reverses remove(): makes the digit a candidate again in the cells that remove() returned.
    void restore(Digit digit, CellSet affected) {
        places_[digit] |= affected;
        CellSet carry = affected;
        for (CellSet& plane : planes_) {
            plane ^= carry;
            carry -= plane;
        }
    }

    /// Returns the cells that have the digit as a candidate. The set may also hold cells that the
    /// search has filled, because filling a cell does not change the cell's own count.
    CellSet placesOf(Digit digit) const { return places_[digit]; }

    /// Returns the given cells whose count is 0 or 1.
    CellSet belowTwo(CellSet cells) const {
        for (std::size_t bit = 1; bit < planes_.size(); ++bit)
            cells -= planes_[bit];
        return cells;
    }
    /// Returns the given cells whose count is 0.
    CellSet zero(CellSet cells) const { return belowTwo(cells) - planes_[0]; }

    /// Returns the given cells that tie for the lowest count.
    CellSet fewest(CellSet cells) const {
        // Compare the counts from the top bit down. If some cells have a 0 in this bit, then the
        // cells with a 1 have higher counts, and are dropped.
        for (std::size_t bit = planes_.size(); bit > 0; --bit)
            if (const CellSet lower = cells - planes_[bit - 1]; !lower.empty())
                cells = lower;
        return cells;
    }

private:
    Places places_;
    std::array<CellSet, std::bit_width(BoardType::mostDigits)> planes_;
};

} // namespace lowbit
