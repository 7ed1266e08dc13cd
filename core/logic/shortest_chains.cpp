// Like refutable.cpp, this file assumes each candidate to be true, and follows 128 assumptions at
// once. But here all chains grow by one link at a time, so the number of rounds tells their length.
//
// A chain that removes the candidate T is the same as two chains that start from "T is true", and
// that meet in a contradiction:
//
//     T --- A === B --- C        If T is true, both C and D are false. But one of them must be
//      \               ||        true. So the chain A B C D E F, with three strong links,
//       `-- F === E --- D        removes T.

#include "core/logic/shortest_chains.h"

#include "core/logic/candidate_groups.h"

#include <limits>

namespace lowbit::classic {
namespace {

/// The consequences of one batch of assumptions, by the static rules of implications.h.
class GrowingChains {
public:
    /// Bit 0 stands for the assumption that the candidate whose Number is `first` is true.
    GrowingChains(const Groups& groups, std::size_t first)
        : groups_(&groups), isTrue_(groups.candidates().size()), isFalse_(isTrue_.size()) {
        for (std::size_t bit = 0; bit < std::min(Assumptions::capacity, isTrue_.size() - first);
             ++bit)
            isTrue_[first + bit] = Assumptions::only(bit);
    }

    /// For each candidate's Number, returns the assumptions under which the candidate is false.
    const std::vector<Assumptions>& isFalse() const { return isFalse_; }

    /// Makes the rest of each true candidate's groups false. Returns the assumptions under which
    /// some group has two true members.
    Assumptions followWeakLinks() {
        return [this]<std::size_t... Sizes>(std::index_sequence<Sizes...>) {
            return (ruleOutInGroups<Sizes + 2>() | ...);
        }(std::make_index_sequence<8>());
    }

    /// Returns the assumptions under which both members of some group of two are false.
    Assumptions brokenStrongLinks() const {
        Assumptions broken;
        const std::span<const Number> pairs = groups_->ofSize(2);
        for (std::size_t start = 0; start < pairs.size(); start += 2)
            broken |= isFalse_[pairs[start]] & isFalse_[pairs[start + 1]];
        return broken;
    }

    /// Makes the other member of a group of two true, where one member is false. Returns whether
    /// anything has changed.
    bool followStrongLinks() {
        Assumptions changed;
        const std::span<const Number> pairs = groups_->ofSize(2);
        for (std::size_t place = 0; place < pairs.size(); ++place) {
            const Assumptions follows = isFalse_[pairs[place ^ 1U]];
            changed |= follows & ~isTrue_[pairs[place]];
            isTrue_[pairs[place]] |= follows;
        }
        return changed.any();
    }

private:
    template <std::size_t Size>
    Assumptions ruleOutInGroups() {
        Assumptions clashed;
        const std::span<const Number> members = groups_->ofSize(Size);
        for (std::size_t start = 0; start < members.size(); start += Size) {
            std::array<Assumptions, Size> isTrue;
            Assumptions oneTrue;
            for (std::size_t place = 0; place < Size; ++place) {
                isTrue[place] = isTrue_[members[start + place]];
                clashed |= oneTrue & isTrue[place];
                oneTrue |= isTrue[place];
            }
            for (std::size_t place = 0; place < Size; ++place)
                isFalse_[members[start + place]] |= oneTrue & ~isTrue[place];
        }
        return clashed;
    }

    const Groups* groups_;
    std::vector<Assumptions> isTrue_;
    std::vector<Assumptions> isFalse_;
};

/// For each round of GrowingChains, a copy of its isFalse().
using Rounds = std::vector<std::vector<Assumptions>>;

constexpr int noProof = std::numeric_limits<int>::max();

/// Returns the fewest lines that prove, for one of the batch's candidates, that it is false
/// whichever of the `cases` is true. "If A is true then B is false" takes as many links as "if B is
/// true then A is false", and each round adds two lines to a case.
int fewestLines(const Rounds& rounds, std::span<const Number> cases) {
    Assumptions refuted = ~Assumptions{};
    for (const Number member : cases)
        refuted = refuted & rounds.back()[member];
    int fewest = noProof;
    while (refuted.any()) {
        const Assumptions target = Assumptions::only(refuted.takeFirst());
        int lines = 0;
        for (const Number member : cases) {
            lines += 2;
            for (auto round = rounds.begin(); !((*round)[member] & target).any(); ++round)
                lines += 2;
        }
        fewest = std::min(fewest, lines);
    }
    return fewest;
}

} // namespace

ShortestChains shortestChains(const Candidates& candidates) {
    const Groups groups(candidates);
    const std::span<const Candidate> all = groups.candidates();
    ShortestChains best{.strongLinks = std::numeric_limits<int>::max(), .targets = {}};
    for (std::size_t first = 0; first < all.size(); first += Assumptions::capacity) {
        GrowingChains chains(groups, first);
        for (int links = 0; links <= best.strongLinks; ++links) {
            Assumptions refuted =
                links % 2 == 0 ? chains.followWeakLinks() : chains.brokenStrongLinks();
            if (refuted.any() && links < best.strongLinks)
                best = {.strongLinks = links, .targets = {}};
            while (refuted.any())
                best.targets.insert(all[first + refuted.takeFirst()]);
            if (links % 2 == 1 && !chains.followStrongLinks())
                break;
        }
    }
    return best;
}

CandidateSet casesOfShortestForcingChains(const Candidates& candidates) {
    const Groups groups(candidates);
    const std::span<const Candidate> all = groups.candidates();
    std::vector<std::pair<int, std::span<const Number>>> proofs; // The lines and the cases of each.
    int fewest = noProof;
    for (std::size_t first = 0; first < all.size(); first += Assumptions::capacity) {
        GrowingChains chains(groups, first);
        Rounds rounds;
        for (bool grows = true; grows; grows = chains.followStrongLinks()) {
            chains.followWeakLinks();
            rounds.push_back(chains.isFalse());
        }
        for (std::size_t size = 3; size <= 9; ++size) {
            for (auto members = groups.ofSize(size); !members.empty();
                 members = members.subspan(size)) {
                if (const int lines = fewestLines(rounds, members.first(size)); lines != noProof) {
                    proofs.emplace_back(lines, members.first(size));
                    fewest = std::min(fewest, lines);
                }
            }
        }
    }
    // A proof may stop one line earlier in each case, if all cases make the same candidate true.
    CandidateSet cases;
    for (const auto& [lines, members] : proofs)
        if (lines - std::ssize(members) <= fewest)
            for (const Number member : members)
                cases.insert(all[member]);
    return cases;
}

} // namespace lowbit::classic
