#pragma once

#include "core/board/candidate.h"
#include "core/board/grid.h"

#include <algorithm>

namespace lowbit {

/// A digit that a unit still needs.
struct DigitInUnit {
    Unit unit;
    Digit digit;
};

/// Counts, for each unit and each digit that the unit still needs, the cells of the unit where the
/// digit can go. These cells are the digit's "places". Every function must get the same board.
///
/// The counts of one digit are bytes that lie side by side. On the classic board, the compiler can
/// therefore change all 27 with two vector instructions, and find the lowest of all 243 counts with
/// a few more.
template <typename BoardType>
class PlaceCounts {
public:
    using CellSet = typename BoardType::CellSet;

    /// Starts from the digits that each unit still needs, and the cells that have each digit as a
    /// candidate.
    PlaceCounts(const BoardType& board, const std::array<DigitSet, BoardType::mostUnits>& free,
                const PerDigit<CellSet, BoardType::mostDigits>& places) {
        for (Counts& counts : counts_.items)
            counts.fill(present);
        for (const Digit digit : board.digits()) {
            for (std::size_t unit = 0; unit < board.units().size(); ++unit)
                counts_[digit][unit] = free[unit].contains(digit) ? 0 : present;
            for (const Cell cell : places[digit])
                add(board, digit, cell, 1);
        }
    }

    /// Updates the counts for a placement if `sign` is 1, and for its undo if `sign` is -1.
    /// `candidates` are the digits that the cell could take, and `affectedPeers` are the empty
    /// peers that had the placed digit as a candidate.
    void update(const BoardType& board, Candidate placed, DigitSet candidates,
                CellSet affectedPeers, int sign) {
        for (const Digit candidate : candidates)
            add(board, candidate, placed.cell, -sign);
        for (const Cell peer : affectedPeers)
            add(board, placed.digit, peer, -sign);
        add(board, placed.digit, placed.cell, sign * present);
    }

    /// Returns the digit and the unit with the fewest places, or nothing if every needed digit has
    /// at least `limit` places. A tie goes to the first unit, and then to the lowest digit.
    std::optional<DigitInUnit> fewestBelow(const BoardType& board, int limit) const {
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
        return DigitInUnit{board.units()[unit],
                           Digit(static_cast<int>(counts - counts_.items.data()) + 1)};
    }

private:
    /// One count for each unit. Unused counts follow, to fill whole vector registers.
    using Counts = std::array<std::uint8_t, std::bit_ceil(BoardType::mostUnits)>;

    /// This number is added to the count of a digit that the unit already holds. The unused counts
    /// also have this value. Such counts are then too high for fewestBelow() to choose.
    static constexpr std::uint8_t present = 64;

    /// For each classic cell, 0xFF at the cell's three units and 0 at every other unit.
    static constexpr auto unitFlags = [] {
        classic::PerCell<Counts> table;
        for (const Cell cell : classic::allCells)
            for (const Unit unit : classic::unitsOf(cell))
                table[cell][unit.index()] = 0xFF;
        return table;
    }();

    /// Adds the amount to the digit's count in each unit of the cell.
    void add(const BoardType& board, Digit digit, Cell cell, int amount) {
        if constexpr (std::is_same_v<BoardType, classic::Board>) {
            Counts counts = counts_[digit];
            for (std::size_t unit = 0; unit < counts.size(); ++unit)
                counts[unit] =
                    static_cast<std::uint8_t>(counts[unit] + (unitFlags[cell][unit] & amount));
            counts_[digit] = counts;
        } else {
            for (const Unit unit : board.unitsOf(cell))
                counts_[digit][board.indexOf(unit)] += static_cast<std::uint8_t>(amount);
        }
    }

    PerDigit<Counts, BoardType::mostDigits> counts_;
};

} // namespace lowbit
