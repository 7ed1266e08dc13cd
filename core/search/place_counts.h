#pragma once

#include "core/board/grid.h"

#include <algorithm>

namespace lowbit {

/// How many places each missing digit has in each unit, kept up to date as digits come and go.
///
/// A digit's 27 counts are bytes side by side, so the compiler changes them all in two vector
/// operations, and finds the least of all 243 in a few more.
class PlaceCounts {
public:
    struct Fewest {
        Unit unit;
        Digit digit;
    };

    /// From each unit's missing digits, and the cells that have each digit as a candidate.
    PlaceCounts(const std::array<DigitSet, Unit::count>& free, const PerDigit<CellSet>& places) {
        for (const Digit digit : DigitSet::all()) {
            counts_[digit].fill(present);
            for (const Unit unit : allUnits)
                counts_[digit][unit.index()] = free[unit.index()].contains(digit) ? 0 : present;
            for (const Cell cell : places[digit])
                add(digit, cell, 1);
        }
    }

    /// Notes a placement, or with a `sign` of -1 takes it back. The cell had these candidates, and
    /// the `losers` are the empty peers that had its digit.
    void place(Cell cell, Digit digit, DigitSet candidates, CellSet losers, int sign) {
        for (const Digit candidate : candidates)
            add(candidate, cell, -sign);
        for (const Cell loser : losers)
            add(digit, loser, -sign);
        add(digit, cell, sign * present);
    }

    /// The missing digit with the fewest places, if that is fewer than `limit`. A tie goes to the
    /// first unit, and then to the lowest digit.
    std::optional<Fewest> fewestBelow(int limit) const {
        Counts least = counts_.items[0];
        for (const Counts& counts : counts_.items)
            for (std::size_t unit = 0; unit < least.size(); ++unit)
                least[unit] = counts[unit] < least[unit] ? counts[unit] : least[unit];
        std::uint8_t fewest = present;
        for (const std::uint8_t count : least)
            fewest = count < fewest ? count : fewest;
        if (fewest >= limit)
            return std::nullopt;
        const auto unit =
            static_cast<std::size_t>(std::ranges::find(least, fewest) - least.begin());
        const auto* counts =
            std::ranges::find(counts_.items, fewest, [unit](const Counts& of) { return of[unit]; });
        return Fewest{allUnits[unit], Digit(static_cast<int>(counts - counts_.items.data()) + 1)};
    }

private:
    using Counts = std::array<std::uint8_t, 32>;
    static constexpr std::uint8_t present =
        64; ///< Added to the count of a digit that is not missing.

    static constexpr auto unitFlags = [] {
        PerCell<Counts> table;
        for (const Cell cell : allCells)
            for (const Unit unit : unitsOf(cell))
                table[cell][unit.index()] = 0xFF;
        return table;
    }();

    void add(Digit digit, Cell cell, int amount) {
        Counts counts = counts_[digit];
        for (std::size_t unit = 0; unit < counts.size(); ++unit)
            counts[unit] =
                static_cast<std::uint8_t>(counts[unit] + (unitFlags[cell][unit] & amount));
        counts_[digit] = counts;
    }

    PerDigit<Counts> counts_;
};

} // namespace lowbit
