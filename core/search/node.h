#pragma once

#include "core/board/candidate.h"
#include "core/board/grid.h"

namespace lowbit {

namespace tables {

/// For each 9-bit mask, the numbers of its set bits from the lowest, four bits each.
inline constexpr auto bitsInOrder = [] {
    std::array<std::uint64_t, 512> table{};
    for (unsigned mask = 0; mask < table.size(); ++mask)
        for (unsigned bit = 9; bit-- > 0;)
            if ((mask >> bit & 1U) != 0)
                table[mask] = table[mask] << 4 | bit;
    return table;
}();

inline constexpr auto cellsInOrder = [] {
    std::array<std::array<Cell, 9>, Unit::count> table;
    for (const Unit unit : allUnits) {
        std::size_t place = 0;
        for (const Cell cell : cellsOf(unit))
            table[unit.index()][place++] = cell;
    }
    return table;
}();

} // namespace tables

/// One call of the recursion: a constraint, and its options in the order in which they are tried.
///
/// The constraint is a cell that needs a digit, or a digit that needs a place in a unit. Each
/// option is a bit of a 9-bit mask: a digit in the first case, and a cell of the unit in the
/// second.
class Node {
public:
    Node() = default;
    Node(Cell cell, DigitSet digits)
        : order_(tables::bitsInOrder[digits.mask()]), last_{cell},
          count_(static_cast<std::uint8_t>(digits.size())) {}
    Node(Unit unit, Digit digit, CellSet places);

    /// None if the constraint is a cell.
    std::optional<Unit> unit() const { return unit_; }
    /// The constraint's cell, if it has no unit.
    Cell cell() const { return last_.cell; }
    /// The constraint's digit, if it has a unit.
    Digit digit() const { return last_.digit; }

    std::size_t count() const { return std::size_t{count_} + abandoned_; }
    std::size_t tried() const { return tried_; }
    bool isGuess() const { return count() > 1; }
    bool isExhausted() const { return tried_ == count_; }
    /// Gives up on the options that are left, as only a faulty or a cleverer program does.
    void abandon() {
        abandoned_ = static_cast<std::uint8_t>(count() - tried_);
        count_ = tried_;
    }

    Candidate option(std::size_t turn) const {
        const unsigned bit = bitOf(turn);
        return unit_ ? Candidate{tables::cellsInOrder[unit_->index()][bit], last_.digit}
                     : Candidate{last_.cell, Digit(static_cast<int>(bit) + 1)};
    }
    /// The option that was tried last.
    Candidate last() const { return last_; }
    Candidate takeNext() { return last_ = option(tried_++); }

    /// The bits of the options from the turn `first` to just before `end`.
    std::uint16_t mask(std::size_t first = 0, std::size_t end = 9) const;
    /// The turn of an option that has not been tried yet.
    std::optional<std::size_t> turnOf(Candidate wanted) const;
    /// Moves the option at a later turn to an earlier one, and those between back by one.
    void promote(std::size_t from, std::size_t to);

    /// Whether a person picked the constraint, or the option that is next, and not the strategy.
    bool isPicked() const { return picked_; }
    bool isReordered() const { return reorderedAt_ == tried_; }
    void markPicked() { picked_ = true; }
    void markReordered() { reorderedAt_ = tried_; }

    friend bool operator==(const Node&, const Node&) = default;

private:
    unsigned bitOf(std::size_t turn) const { return order_ >> (4 * turn) & 0xFU; }

    std::uint64_t order_ = 0;
    Candidate last_{};
    std::optional<Unit> unit_{};
    std::uint8_t count_ = 0; ///< Without those that were abandoned.
    std::uint8_t tried_ = 0;
    std::uint8_t abandoned_ = 0;
    bool picked_ = false;
    std::optional<std::uint8_t> reorderedAt_{};
};

} // namespace lowbit
