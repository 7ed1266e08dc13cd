#pragma once

#include "core/board/grid.h"

#include <algorithm>

namespace lowbit {

/// Counts, for each unit and each digit that the unit still needs, the cells of the unit where the
/// digit can go. These cells are the digit's "places".
///
/// The 27 counts of one digit are bytes that lie side by side. The compiler can therefore change
/// them all with two vector instructions, and find the lowest of all 243 counts with a few more.
class PlaceCounts {
public:
    /// A digit that a unit still needs.
    struct DigitInUnit {
        Unit unit;
        Digit digit;
    };

    /// Starts from the digits that each unit still needs, and the cells that have each digit as a
    /// candidate.
    PlaceCounts(const std::array<DigitSet, Unit::count>& free, const PerDigit<CellSet>& places) {
        for (const Digit digit : DigitSet::all()) {
            counts_[digit].fill(present);
            for (const Unit unit : allUnits)
                counts_[digit][unit.index()] = free[unit.index()].contains(digit) ? 0 : present;
            for (const Cell cell : places[digit])
                add(digit, cell, 1);
        }
    }

    /// Updates the counts for a placement. `candidates` are the digits that the cell could take,
    /// and `affectedPeers` are the empty peers that had the placed digit as a candidate.
    void place(Cell cell, Digit digit, DigitSet candidates, CellSet affectedPeers) {
        update(cell, digit, candidates, affectedPeers, 1);
    }
    /// Takes back a call of place() that had the same arguments.
    void undo(Cell cell, Digit digit, DigitSet candidates, CellSet affectedPeers) {
        update(cell, digit, candidates, affectedPeers, -1);
    }

    /// Returns the digit and the unit with the fewest places, or nothing if every needed digit has
    /// at least `limit` places. A tie goes to the first unit, and then to the lowest digit.
    std::optional<DigitInUnit> fewestBelow(int limit) const {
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
        return DigitInUnit{allUnits[unit],
                           Digit(static_cast<int>(counts - counts_.items.data()) + 1)};
    }

private:
    /// One count for each unit. The 27 counts are padded to 32 to fill two vector registers.
    using Counts = std::array<std::uint8_t, 32>;
    /// This number is added to the count of a digit that the unit already holds. The five unused
    /// counts also have this value. Such counts are then too high for fewestBelow() to choose.
    static constexpr std::uint8_t present = 64;

    /// For each cell, 0xFF at the cell's three units and 0 at every other unit.
    static constexpr auto unitFlags = [] {
        PerCell<Counts> table;
        for (const Cell cell : allCells)
            for (const Unit unit : unitsOf(cell))
                table[cell][unit.index()] = 0xFF;
        return table;
    }();

    /// `sign` is 1 for a placement and -1 for an undo.
    void update(Cell cell, Digit digit, DigitSet candidates, CellSet affectedPeers, int sign) {
        for (const Digit candidate : candidates)
            add(candidate, cell, -sign);
        for (const Cell peer : affectedPeers)
            add(digit, peer, -sign);
        add(digit, cell, sign * present);
    }

    /// Adds the amount to the digit's count in the cell's row, column and box.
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
