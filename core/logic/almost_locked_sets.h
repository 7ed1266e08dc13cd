#pragma once

// An almost locked set (ALS) is N cells of one unit that together have N + 1 different candidate
// digits. If one of the digits is taken away, the set is "locked": it must hold all the other
// digits.
//
// The ALS-XZ rule takes two such sets. A digit x is "restricted" if each x of one set sees each x
// of the other. Then at most one set holds x, so the other set is locked. Any other digit z that
// both sets have must therefore be in one of them, and a cell that sees every z of both sets cannot
// be z. With two restricted digits, both sets are locked.
//
// als_wings.cpp finds the pairs in which one set is a single cell, and als_xz.cpp the other pairs.

#include "core/logic/finders.h"

#include <algorithm>

namespace lowbit::classic::finders {

struct AlmostLockedSet {
    AlmostLockedSet(const Candidates& candidates, CellSet members, DigitSet theirDigits)
        : cells(members), digits(theirDigits) {
        for (const Digit digit : digits)
            seeing[digit] = candidates.placesOf(digit);
        for (const Cell cell : cells)
            for (const Digit digit : candidates.digitsIn(cell))
                seeing[digit] &= peersOf(cell);
        for (const CellSet seeingDigit : seeing.items)
            seeingAnyDigit |= seeingDigit;
    }

    CellSet cells;
    DigitSet digits;
    /// For each digit, the cells outside the set that have the digit as a candidate, and that see
    /// every cell of the set with that candidate.
    PerDigit<CellSet> seeing{};
    CellSet seeingAnyDigit{}; ///< The union of `seeing` over all digits.
};

/// Returns whether these positions of a box all lie in one row or in one column. The constants are
/// octal, so each of their digits stands for one row of the box.
inline bool liesInALine(Places places) {
    return std::ranges::any_of(std::array{0007U, 0070U, 0700U, 0111U, 0222U, 0444U},
                               [&](unsigned line) { return (places.mask() & ~line) == 0; });
}

/// Calls `visit` with the positions and the digits of each almost locked set of two or more cells
/// in the unit. A set that lies in both a box and a row or column is visited only for the row or
/// column.
template <typename Visit>
void forEachSetIn(const Candidates& candidates, Unit unit, const Visit& visit) {
    // Every subset of the unit's empty cells, made by adding each cell to all earlier subsets.
    std::array<std::pair<Places, DigitSet>, 512> subsets;
    std::size_t count = 1;
    for (const Digit place : allDigits) {
        const DigitSet added = candidates.digitsIn(Board::cellsInOrder(unit)[place.index()]);
        for (std::size_t earlier = 0, end = added.empty() ? 0 : count; earlier < end; ++earlier) {
            const Places places = subsets[earlier].first | Places{place};
            const DigitSet digits = subsets[earlier].second | added;
            subsets[count++] = {places, digits};
            if (digits.size() == places.size() + 1 && earlier > 0 &&
                (unit.isLine() || !liesInALine(places)))
                visit(places, digits);
        }
    }
}

/// Reports what the ALS-XZ rule gives for the two sets, if anything.
void tryPair(const Task& task, const AlmostLockedSet& a, const AlmostLockedSet& b, Rating rating);

} // namespace lowbit::classic::finders
