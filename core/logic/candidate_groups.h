#pragma once

// The types for following many assumptions at once, each in its own bit. An "assumption" says that
// one candidate is true. A "group" is a set of candidates of which exactly one is true: the digits
// of a cell, or the places of a digit in a unit.

#include "core/logic/candidates.h"

#include <span>

namespace lowbit::classic {

/// A set of assumptions, as a mask of 128 bits.
struct Assumptions {
    static constexpr std::size_t capacity = 128;
    std::uint64_t low = 0;
    std::uint64_t high = 0;

    static Assumptions only(std::size_t bit) {
        return bit < 64 ? Assumptions{1ULL << bit, 0} : Assumptions{0, 1ULL << (bit - 64)};
    }
    /// Returns the lowest bit's number, and clears that bit. The set must not be empty.
    std::size_t takeFirst() {
        std::uint64_t& word = low != 0 ? low : high;
        const auto bit = static_cast<std::size_t>(std::countr_zero(word) + (low != 0 ? 0 : 64));
        word &= word - 1;
        return bit;
    }
    bool any() const { return (low | high) != 0; }
    Assumptions operator&(Assumptions b) const { return {low & b.low, high & b.high}; }
    Assumptions operator|(Assumptions b) const { return {low | b.low, high | b.high}; }
    Assumptions operator~() const { return {~low, ~high}; }
    void operator|=(Assumptions other) { *this = *this | other; }
};

using Number = std::uint16_t; ///< A candidate's index in Groups::candidates().

/// All groups of a position, sorted by size. Each size can then have its own loop, whose length the
/// compiler knows.
class Groups {
public:
    static constexpr std::size_t mostCandidates = 9 * cellCount;

    explicit Groups(const Candidates& candidates) {
        PerCell<PerDigit<Number>> numbers;
        for (const Cell cell : candidates.emptyCells()) {
            const std::size_t size = static_cast<std::size_t>(candidates.digitsIn(cell).size());
            for (const Digit digit : candidates.digitsIn(cell)) {
                numbers[cell][digit] = static_cast<Number>(count_);
                members_[size][ends_[size]++] = static_cast<Number>(count_);
                candidates_[count_++] = {cell, digit};
            }
        }
        for (const Unit unit : allUnits) {
            const auto& cells = Board::cellsInOrder(unit);
            for (const Digit digit : allDigits) {
                const Places places = candidates.placesIn(unit, digit);
                const auto size = static_cast<std::size_t>(places.size());
                for (const Digit place : places)
                    members_[size][ends_[size]++] = numbers[cells[place.index()]][digit];
            }
        }
    }

    std::span<const Candidate> candidates() const { return {candidates_.data(), count_}; }
    /// Returns the members of all groups of this size, one group after another.
    std::span<const Number> ofSize(std::size_t size) const {
        return {members_[size].data(), ends_[size]};
    }

private:
    std::array<Candidate, mostCandidates> candidates_;
    std::size_t count_ = 0;
    std::array<std::array<Number, 4 * mostCandidates>, 10> members_;
    std::array<std::size_t, 10> ends_{};
};

} // namespace lowbit::classic
