// Every candidate is assumed at once, each in a bit of its own. A candidate's state is then two
// words: the assumptions under which it is true, and those under which it is still possible. The
// rules become a few bitwise operations on each group of candidates of which exactly one is true,
// repeated until nothing changes.

#include "core/logic/refutable.h"

namespace lowbit {
namespace {

/// One bit for each of as many assumptions as fit.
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

struct alignas(32) State {
    Assumptions isTrue;
    Assumptions isPossible;
};

using Number = std::uint16_t; ///< Of a candidate.

/// The digits of each cell, and the places of each digit in each unit, sorted by their number.
class Groups {
public:
    explicit Groups(const Candidates& candidates) {
        PerCell<PerDigit<Number>> numbers;
        for (const Cell cell : candidates.open()) {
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
            for (const Digit digit : DigitSet::all()) {
                const Places places = candidates.placesIn(unit, digit);
                const auto size = static_cast<std::size_t>(places.size());
                for (const Digit place : places)
                    members_[size][ends_[size]++] = (*cells[place.index()])[digit];
            }
        }
    }

    std::span<const Candidate> candidates() const { return {candidates_.data(), count_}; }
    /// The members of all groups of this size, one group after another.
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

class Propagation {
public:
    Propagation(const Groups& groups, Refutation way) : groups_(&groups), way_(way) {}

    /// Assumes the candidates from this one on, and returns those that meet a contradiction.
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
    template <bool IsDynamic, std::size_t... Sizes>
    void sweep(std::index_sequence<Sizes...> /*sizesLessTwo*/) {
        (sweepGroups<Sizes + 2, IsDynamic || Sizes == 0>(), ...);
    }

    template <std::size_t Size, bool FindsSingles>
    void sweepGroups() {
        Assumptions clashed;
        Assumptions emptied;
        Assumptions changed;
        const std::span<const Number> members = groups_->ofSize(Size);
        for (std::size_t start = 0; start < members.size(); start += Size) {
            Assumptions oneTrue;
            Assumptions onePossible;
            Assumptions twoPossible;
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

} // namespace lowbit
