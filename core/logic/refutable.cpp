// An "assumption" says that one candidate is true. This file works out the consequences of up to
// 128 assumptions at once, each in its own bit. Every candidate has two 128-bit sets: the
// assumptions under which it is true, and the assumptions under which it is still possible. Here is
// a cell with the candidates 4 and 7, and three assumptions:
//
//                        assumption:  A B C
//     candidate 4    isTrue           1 0 0      Under A the cell is 4, so 7 is impossible.
//                    isPossible       1 0 1      Under B the 4 is impossible, so the cell is 7.
//     candidate 7    isTrue           0 1 0      Under C nothing is known yet.
//                    isPossible       0 1 1
//
// A "group" is a set of candidates of which exactly one is true: the digits of a cell, or the
// places of a digit in a unit. The rules of Sudoku become a few bitwise operations on each group,
// which are repeated until nothing changes.

#include "core/logic/refutable.h"

namespace lowbit::classic {
namespace {

/// A set of assumptions, as a mask of 128 bits.
struct Assumptions {
    static constexpr std::size_t capacity = 128;
    std::uint64_t low = 0;
    std::uint64_t high = 0;

    static Assumptions only(std::size_t bit) {
        return bit < 64 ? Assumptions{1ULL << bit, 0} : Assumptions{0, 1ULL << (bit - 64)};
    }
    bool any() const { return (low | high) != 0; }
    Assumptions operator&(Assumptions b) const { return {low & b.low, high & b.high}; }
    Assumptions operator|(Assumptions b) const { return {low | b.low, high | b.high}; }
    Assumptions operator~() const { return {~low, ~high}; }
    void operator|=(Assumptions other) { *this = *this | other; }
};

/// What is known about one candidate under each assumption.
struct alignas(32) State {
    Assumptions isTrue;
    Assumptions isPossible;
};

using Number = std::uint16_t; ///< A candidate's index in Groups::candidates().

/// All groups of a position, sorted by size. Each size can then have its own loop, whose length the
/// compiler knows.
class Groups {
public:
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
            std::array<const PerDigit<Number>*, 9> cells{};
            std::size_t next = 0;
            for (const Cell cell : cellsOf(unit))
                cells[next++] = &numbers[cell];
            for (const Digit digit : allDigits) {
                const Places places = candidates.placesIn(unit, digit);
                const auto size = static_cast<std::size_t>(places.size());
                for (const Digit place : places)
                    members_[size][ends_[size]++] = (*cells[place.index()])[digit];
            }
        }
    }

    std::span<const Candidate> candidates() const { return {candidates_.data(), count_}; }
    /// Returns the members of all groups of this size, one group after another.
    std::span<const Number> ofSize(std::size_t size) const {
        return {members_[size].data(), ends_[size]};
    }

private:
    static constexpr std::size_t mostCandidates = 9 * cellCount;

    std::array<Candidate, mostCandidates> candidates_;
    std::size_t count_ = 0;
    std::array<std::array<Number, 4 * mostCandidates>, 10> members_;
    std::array<std::size_t, 10> ends_{};
};

/// Applies the rules to all groups, for one batch of assumptions at a time.
class Propagation {
public:
    Propagation(const Groups& groups, Refutation way) : groups_(&groups), way_(way) {}

    /// Makes one assumption for each of up to 128 candidates, starting with the candidate whose
    /// Number is `first`, and returns the assumptions that lead to a contradiction. Bit 0 stands
    /// for the candidate `first`.
    Assumptions run(std::size_t first) {
        for (std::size_t number = 0; number < groups_->candidates().size(); ++number) {
            const bool isAssumed = number >= first && number - first < Assumptions::capacity;
            states_[number] = {isAssumed ? Assumptions::only(number - first) : Assumptions{},
                               ~Assumptions{}};
        }
        refuted_ = {};
        for (changed_ = ~refuted_; (changed_ & ~refuted_).any();) {
            changed_ = {};
            if (way_ == Refutation::Dynamic)
                sweep<true>(std::make_index_sequence<8>());
            else
                sweep<false>(std::make_index_sequence<8>());
        }
        return refuted_;
    }

private:
    /// Applies the rules once to every group of 2 to 9 members. If only one member of a group is
    /// still possible, that member becomes true. Unless `IsDynamic` is set, this is done only in
    /// groups of two.
    template <bool IsDynamic, std::size_t... Sizes>
    void sweep(std::index_sequence<Sizes...> /*sizesLessTwo*/) {
        (sweepGroups<Sizes + 2, IsDynamic || Sizes == 0>(), ...);
    }

    template <std::size_t Size, bool FindsSingles>
    void sweepGroups() {
        Assumptions clashed; // Some group has two true members.
        Assumptions emptied; // Some group has no possible member.
        Assumptions changed;
        const std::span<const Number> members = groups_->ofSize(Size);
        for (std::size_t start = 0; start < members.size(); start += Size) {
            Assumptions oneTrue;     // At least one member is true.
            Assumptions onePossible; // At least one member is possible.
            Assumptions twoPossible; // At least two members are possible.
            for (std::size_t place = 0; place < Size; ++place) {
                const State& state = states_[members[start + place]];
                clashed |= oneTrue & state.isTrue;
                oneTrue |= state.isTrue;
                twoPossible |= onePossible & state.isPossible;
                onePossible |= state.isPossible;
            }
            emptied |= ~onePossible;
            changed |= FindsSingles ? (oneTrue & twoPossible) | ~(oneTrue | twoPossible)
                                    : oneTrue & twoPossible;
            for (std::size_t place = 0; place < Size; ++place) {
                State& state = states_[members[start + place]];
                state.isPossible = state.isPossible & (state.isTrue | ~oneTrue);
                if constexpr (FindsSingles)
                    state.isTrue |= state.isPossible & ~twoPossible;
            }
        }
        changed_ |= changed;
        refuted_ |= FindsSingles || way_ == Refutation::Forcing ? clashed | emptied : clashed;
    }

    const Groups* groups_;
    Refutation way_;
    std::array<State, 9 * cellCount> states_;
    Assumptions refuted_;
    Assumptions changed_;
};

} // namespace

CandidateSet refutable(const Candidates& candidates, Refutation way) {
    const Groups groups(candidates);
    Propagation propagation(groups, way);
    const std::span<const Candidate> all = groups.candidates();
    CandidateSet found;
    for (std::size_t first = 0; first < all.size(); first += Assumptions::capacity) {
        const Assumptions refuted = propagation.run(first);
        for (std::size_t number = first;
             refuted.any() && number < std::min(all.size(), first + Assumptions::capacity);
             ++number)
            if ((refuted & Assumptions::only(number - first)).any())
                found.insert(all[number]);
    }
    return found;
}

} // namespace lowbit::classic
