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
// The rules of Sudoku become a few bitwise operations on each group of candidates (see
// candidate_groups.h), which are repeated until nothing changes.

#include "core/logic/refutable.h"

#include "core/logic/candidate_groups.h"

namespace lowbit::classic {
namespace {

/// What is known about one candidate under each assumption.
struct alignas(32) State {
    Assumptions isTrue;
    Assumptions isPossible;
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
        for (Assumptions refuted = propagation.run(first); refuted.any();)
            if (const std::size_t number = first + refuted.takeFirst(); number < all.size())
                found.insert(all[number]);
    }
    return found;
}

} // namespace lowbit::classic
