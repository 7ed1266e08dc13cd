#pragma once

#include "core/engine/board_tables.h"
#include "core/engine/unit_counts.h"

#include <utility>

namespace lowbit::unit_solver {

/// A candidate as two indices: the cell's position in reading order, and Digit::index().
struct Move {
    std::size_t cell;
    std::size_t digit;
};

/// A partly solved grid, and the rules that fill it further without a guess.
///
/// A cell is "open" until it is filled. A digit's "places" are the open cells that can still take
/// it. A "dead end" is a grid in which a cell has no candidate, or a unit has no place for a digit.
template <std::size_t side>
class PartialGrid {
public:
    using Cells = Bitboard<side>;
    /// The Digit::index() in each filled cell.
    using Digits = std::array<std::uint8_t, side * side>;

    /// Makes an empty grid. All its copies write to the same `digits`, which keeps a copy small.
    /// That is safe in a depth-first search: a branch fills only cells that are open in the copies
    /// that wait for their turn.
    PartialGrid(const BoardTables<side>& tables, Digits& digits)
        : tables_(&tables), digits_(&digits), open_(tables.allCells) {
        for (std::size_t digit = 0; digit < tables.size; ++digit) {
            allowed_[digit] = open_;
            tallies_[digit].missingIn = tables.allUnits;
        }
    }

    const Cells& open() const { return open_; }
    Cells placesOf(std::size_t digit) const { return allowed_[digit] & open_; }
    /// Returns whether an open cell can take the digit.
    bool allows(Move move) const { return allowed_[move.digit].contains(move.cell); }
    /// Returns the candidates of an open cell.
    DigitSet candidatesOf(std::size_t cell) const {
        std::size_t mask = 0;
        for (std::size_t digit = 0; digit < side; ++digit)
            mask |= allowed_[digit].bitAt(cell) << digit;
        return DigitSet::fromMask(static_cast<unsigned>(mask));
    }
    /// Returns the cells that allow more than 0 digits, more than 1 digit, and so on up to `count`.
    template <std::size_t count>
    std::array<Cells, count + 1> withMoreThan() const {
        std::array<Cells, count + 1> cells{};
        for (const Cells& allowed : allowed_) {
            for (std::size_t level = count; level > 0; --level)
                cells[level] |= cells[level - 1] & allowed;
            cells[0] |= allowed;
        }
        return cells;
    }
    /// Returns the open cells that have at most `count` candidates.
    template <std::size_t count>
    Cells withAtMost() const {
        return open_ - withMoreThan<count>().back();
    }
    /// Returns the units in which the digit has two places. Call propagate() first.
    UnitMask unitsWithTwoPlaces(std::size_t digit) const {
        return tallies_[digit].counts.withUpToTwo() & tallies_[digit].missingIn;
    }

    void place(Move move) {
        open_ -= tables_->only[move.cell];
        placed_[move.digit] |= tables_->only[move.cell];
        allowed_[move.digit] -= tables_->peersOf[move.cell];
        tallies_[move.digit].missingIn &= ~tables_->unitsOf[move.cell];
        (*digits_)[move.cell] = static_cast<std::uint8_t>(move.digit);
    }
    void eliminate(Move move) { allowed_[move.digit] -= tables_->only[move.cell]; }

    /// Applies the rules, cheapest first, until none applies. Returns false at a dead end.
    bool propagate() {
        while (!open_.empty()) {
            Result result = placeNakedSingles();
            if (result == Result::Stalled)
                result = placeHiddenSingles();
            if (result == Result::Stalled)
                result = removeLockedCandidates();
            if (result == Result::Stalled)
                result = applyLeftovers();
            if (result != Result::Changed)
                return result == Result::Stalled;
        }
        return true;
    }

private:
    enum class Result : std::uint8_t { Changed, Stalled, DeadEnd };

    /// How many places one digit has in each unit.
    struct Tally {
        Cells counted;          ///< The digit's places when `counts` was last updated.
        UnitCounts counts;      ///< It has a meaning only for the units in `missingIn`.
        UnitMask missingIn = 0; ///< The units that do not hold the digit yet.
        UnitMask changed = 0;   ///< The units that lost a place since removeLockedCandidates().
    };

    /// Fills each cell that has only one candidate.
    Result placeNakedSingles() {
        const auto [some, several] = withMoreThan<1>();
        const Cells singles = open_ - several;
        if (singles.empty())
            return Result::Stalled;
        if (!(singles - some).empty())
            return Result::DeadEnd;
        // withBit[b] holds the cells that allow a digit whose index has the bit b. So the four sets
        // spell out the digit of each single.
        std::array<Cells, std::bit_width(side - 1)> withBit{};
        for (std::size_t bit = 0; bit < withBit.size(); ++bit)
            for (std::size_t digit = 0; digit < side; ++digit)
                if ((digit >> bit & 1) != 0)
                    withBit[bit] |= allowed_[digit];
        bool fits = true;
        singles.forEach([&](std::size_t cell) {
            std::size_t digit = 0;
            for (std::size_t bit = 0; bit < withBit.size(); ++bit)
                digit |= withBit[bit].bitAt(cell) << bit;
            fits &= allows({cell, digit}); // Another single may just have taken the digit.
            place({cell, digit});
        });
        return fits ? Result::Changed : Result::DeadEnd;
    }

    /// Counts every digit's places for the first time. Returns false at a dead end.
    bool startCounting() {
        isCounting_ = true;
        for (std::size_t digit = 0; digit < side; ++digit) {
            Tally& tally = tallies_[digit];
            UnitCounts counts;
            UnitMask reached = 0;
            tally.counted = placesOf(digit);
            tally.counted.forEach([&](std::size_t cell) {
                counts.add(tables_->unitsOf[cell]);
                reached |= tables_->unitsOf[cell];
            });
            tally.counts = counts;
            tally.changed = reached;
            if (reached != tally.missingIn)
                return false;
        }
        return true;
    }

    /// Takes the places that each digit has lost out of its counts. Returns false at a dead end.
    bool updateCounts() {
        UnitMask failed = 0;
        const auto lostPlacesOf = [this](std::size_t digit) {
            const Cells places = placesOf(digit);
            return std::exchange(tallies_[digit].counted, places) - places;
        };
        Cells::forEachOfDigits(lostPlacesOf, [&](std::size_t digit, std::size_t cell) {
            Tally& tally = tallies_[digit];
            const UnitMask units = tables_->unitsOf[cell];
            failed |= tally.counts.remove(units) & tally.missingIn;
            tally.changed |= units;
        });
        return failed == 0;
    }

    /// Places each digit that has only one place in some unit.
    Result placeHiddenSingles() {
        if (!(isCounting_ ? updateCounts() : startCounting()))
            return Result::DeadEnd;
        const auto singlesOf = [this](std::size_t digit) {
            return tallies_[digit].counts.withOne() & tallies_[digit].missingIn;
        };
        std::uint64_t digits = 0; // The digits that have a hidden single.
        for (std::size_t digit = 0; digit < side; ++digit)
            digits |= std::uint64_t{singlesOf(digit) != 0} << digit;
        if (digits == 0)
            return Result::Stalled;
        while (digits != 0) {
            const std::size_t digit = lowestBitOf(digits);
            const Cells places = placesOf(digit) & tables_->cellsOf[lowestBitOf(singlesOf(digit))];
            if (places.empty()) // Another single has just taken the place.
                return Result::DeadEnd;
            place({places.first(), digit});
            digits ^= std::uint64_t{singlesOf(digit) == 0} << digit;
        }
        return Result::Changed;
    }

    /// If a cell is a peer of all the places that a digit has in some unit, the cell cannot hold
    /// that digit. On a board with only boxes, this rule is called "locked candidates".
    ///
    ///     5 5 . | x x x        The 5 of the left box is in one of two cells. Both are
    ///     . . . | . . .        peers of each x, so no x can be a 5.
    Result removeLockedCandidates() {
        // Many places seldom have a common peer, so only units with two or three places are tried.
        BitQueue<side> units;
        for (std::size_t digit = 0; Tally & tally : tallies_)
            units.add(std::exchange(tally.changed, 0) & tally.missingIn &
                          tally.counts.withUpToThree(),
                      digit++);
        Cells removed;
        units.drain([&](std::size_t digit, std::size_t unit) {
            const Cells& places = tallies_[digit].counted;
            const Cells inUnit = places & tables_->cellsOf[unit];
            const std::size_t first = inUnit.first();
            const std::size_t second = (inUnit - tables_->only[first]).first();
            const Cells ruledOut = places & tables_->peersOf[first] & tables_->peersOf[second] &
                                   tables_->peersOf[inUnit.last()];
            allowed_[digit] -= ruledOut;
            removed |= ruledOut;
        });
        return removed.empty() ? Result::Stalled : Result::Changed;
    }

    /// If a digit cannot be in one group of leftovers, it cannot be in the other group either.
    Result applyLeftovers() {
        Result result = Result::Stalled;
        if (tables_->leftovers().empty())
            return result;
        for (std::size_t digit = 0; digit < side; ++digit) {
            const Cells possible = placesOf(digit) | placed_[digit];
            Cells ruledOut;
            for (const auto& [first, second] : tables_->leftovers()) {
                ruledOut |= first.onlyIf((possible & second).empty());
                ruledOut |= second.onlyIf((possible & first).empty());
            }
            if (!(ruledOut & placed_[digit]).empty())
                return Result::DeadEnd;
            allowed_[digit] -= ruledOut;
            result = (ruledOut & possible).empty() ? result : Result::Changed;
        }
        return result;
    }

    const BoardTables<side>* tables_;
    Digits* digits_;
    Cells open_;
    /// For each digit, the cells that can take it. Only the bits of open cells have a meaning, so
    /// filling a cell need not touch the other digits.
    std::array<Cells, side> allowed_;
    std::array<Cells, side> placed_; ///< For each digit, the cells that hold it.
    std::array<Tally, side> tallies_;
    bool isCounting_ = false; ///< Counting starts late, because an easy puzzle never needs it.
};

} // namespace lowbit::unit_solver
