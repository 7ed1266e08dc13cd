#pragma once

#include "core/board/candidate.h"
#include "core/board/grid.h"

namespace lowbit {

namespace tables {

/// Returns the positions of a mask's set bits, packed into four bits each. The lowest position is
/// in the lowest four bits. For example, the mask 0b100010010 has bits 8, 4 and 1, which gives
/// 0x841.
constexpr std::uint64_t bitsInOrder(unsigned mask) {
    std::uint64_t order = 0;
    for (unsigned shift = 0; mask != 0; mask &= mask - 1, shift += 4)
        order |= static_cast<std::uint64_t>(std::countr_zero(mask)) << shift;
    return order;
}

/// The results of bitsInOrder() for all masks of nine bits.
inline constexpr auto nineBitsInOrder = [] {
    std::array<std::uint64_t, 512> table{};
    for (unsigned mask = 0; mask < table.size(); ++mask)
        table[mask] = bitsInOrder(mask);
    return table;
}();

} // namespace tables

/// A "node" stands for one call of the recursive solve() that is shown in search.cpp. It holds what
/// the search chose in that call, and the candidates to try, in order.
///
/// There are two kinds of node:
/// - A cell node asks "which digit goes in r4c7?". Its candidates are the cell's possible digits.
/// - A unit node asks "where does the 5 go in row 4?". Its candidates are the digit's possible
///   cells. Only the strategies Singles and ExactCover choose unit nodes.
///
/// A candidate's "turn" is its position in the order of trying, counted from 0. Each candidate also
/// has a bit in a mask: bit 0 is the digit 1, or in a unit node the unit's first cell.
class Node {
public:
    /// Makes a node with no candidates.
    Node() = default;
    /// Makes a cell node, which tries the digits from the lowest to the highest.
    Node(Cell cell, DigitSet digits)
        : order_(digits.mask() < tables::nineBitsInOrder.size()
                     ? tables::nineBitsInOrder[digits.mask()]
                     : tables::bitsInOrder(digits.mask())),
          last_{cell}, count_(static_cast<std::uint8_t>(digits.size())) {}
    /// Makes a unit node, which tries the places in reading order. `cells` are the unit's cells,
    /// and `places` has one bit for each of them.
    Node(Unit unit, Digit digit, const std::array<Cell, largestSize>& cells, std::uint16_t places)
        : order_(tables::bitsInOrder(places)), cellsOfUnit_(cells), last_{{}, digit}, unit_(unit),
          count_(static_cast<std::uint8_t>(std::popcount(places))) {}

    /// Returns the unit of a unit node, or nothing for a cell node.
    std::optional<Unit> unit() const { return unit_; }
    /// Returns the cell of a cell node.
    Cell cell() const { return last_.cell; }
    /// Returns the digit of a unit node.
    Digit digit() const { return last_.digit; }

    /// Returns the number of candidates, including the candidates that were tried, or were given up
    /// by abandon().
    std::size_t count() const { return std::size_t{count_} + abandoned_; }
    /// Returns the number of candidates tried so far, which is also the turn of the next candidate.
    std::size_t tried() const { return tried_; }
    bool isGuess() const { return count() > 1; }
    /// Returns whether no candidate is left to try.
    bool isExhausted() const { return tried_ == count_; }

    /// Returns the candidate that has this turn. The turn must be less than count().
    Candidate candidate(std::size_t turn) const {
        assert(turn < count());
        const unsigned bit = bitOf(turn);
        return unit_ ? Candidate{cellsOfUnit_[bit], last_.digit}
                     : Candidate{last_.cell, Digit(static_cast<int>(bit) + 1)};
    }
    /// Returns the candidate that was tried last. The node must have tried a candidate.
    Candidate last() const { return last_; }
    /// Returns the mask of the candidates whose turns are from `first` to just before `end`. So
    /// `mask()` has all candidates, and `mask(tried())` has the untried candidates.
    std::uint16_t mask(std::size_t first = 0, std::size_t end = largestSize) const;
    /// Returns the candidate's turn, or nothing if the candidate is not waiting to be tried here.
    std::optional<std::size_t> turnOf(Candidate wanted) const;

    /// Returns the next candidate, and counts it as tried. The node must not be exhausted.
    Candidate takeNext() { return last_ = candidate(tried_++); }
    /// Moves the candidate at turn `from` to the earlier turn `to`. The candidates in between each
    /// move one turn later.
    void promote(std::size_t from, std::size_t to);
    /// Changes the order so that this candidate is tried next. It must be waiting to be tried here.
    void makeNext(Candidate wanted);
    /// Gives up the untried candidates. Our strategies never do this. A program whose log is
    /// replayed may do it, because the program has a bug or because it sees a dead end sooner.
    void abandon() {
        abandoned_ = static_cast<std::uint8_t>(count() - tried_);
        count_ = tried_;
    }

    /// Returns true if this node was chosen by a person or by another program's log, and false if
    /// the strategy chose it.
    bool isOverridden() const { return overridden_; }
    void markOverridden() { overridden_ = true; }
    /// Returns whether a person changed the order to make the next candidate come first.
    bool isReordered() const { return reorderedAt_ == tried_; }
    void markReordered() { reorderedAt_ = tried_; }

    friend bool operator==(const Node&, const Node&) = default;

private:
    unsigned bitOf(std::size_t turn) const { return order_ >> (4 * turn) & 0xFU; }

    /// The bit position of each candidate, in four bits each. The lowest four bits are turn 0.
    std::uint64_t order_ = 0;
    std::array<Cell, largestSize> cellsOfUnit_{}; ///< Used only in a unit node.
    /// The candidate that was tried last. Even before the first try, it holds the cell of a cell
    /// node or the digit of a unit node.
    Candidate last_{};
    std::optional<Unit> unit_{};
    std::uint8_t count_ = 0; ///< The number of candidates that were not abandoned.
    std::uint8_t tried_ = 0;
    std::uint8_t abandoned_ = 0;
    bool overridden_ = false;
    /// The latest turn whose candidate was chosen by a person.
    std::optional<std::uint8_t> reorderedAt_{};
};

} // namespace lowbit
