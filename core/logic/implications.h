#pragma once

#include "core/logic/candidates.h"

#include <bitset>
#include <span>

namespace lowbit {

/// That a candidate is true, or that it is false.
struct Claim {
    Candidate candidate{};
    bool truth = false;

    static constexpr std::size_t count = 2 * 9 * cellCount;
    std::size_t index() const {
        return (candidate.cell.index() * 9 + candidate.digit.index()) * 2 + (truth ? 1 : 0);
    }
    Claim operator!() const { return {candidate, !truth}; }
};

/// Everything that follows from one claim by singles, found breadth first, with the reasons.
/// All chain techniques are views of this under different rules.
class Implications {
public:
    enum class Rules : std::uint8_t {
        Pairs,    ///< Only through cells with two candidates.
        Links,    ///< Through any link that is on the board now.
        OneDigit, ///< Dynamic, but never changing digit.
        Dynamic,  ///< Earlier consequences count, so they can combine.
    };

    Implications(const Candidates& candidates, Claim assumption, Rules rules);

    /// The assumption and its consequences, nearest first.
    std::span<const Claim> claims() const { return claims_; }
    bool holds(Claim claim) const { return known_[claim.index()]; }
    /// Under dynamic rules, a candidate that came out both true and false. The search stops there.
    std::optional<Candidate> contradiction() const { return contradiction_; }
    /// The links from the assumption to these consequences, each after those that it needs.
    std::vector<Link> proofOf(std::initializer_list<Claim> consequences) const;

private:
    struct Cause {
        Candidate from;
        /// For a true claim: where it is the last place. Without one, it is its cell's last digit.
        std::optional<Unit> unit;
    };

    void followTrue(Candidate candidate);
    void followFalse(Candidate candidate);
    void conclude(Claim claim, Cause cause);
    void trace(Claim claim, std::bitset<Claim::count>& traced, std::vector<Link>& links) const;
    bool isDynamic() const { return rules_ >= Rules::OneDigit; }

    const Candidates* candidates_;
    Rules rules_;
    std::vector<Claim> claims_;
    std::bitset<Claim::count> known_;
    std::array<Cause, Claim::count> causes_;
    PerCell<DigitSet> goneDigits_;
    PerDigit<CellSet> gonePlaces_;
    std::optional<Candidate> contradiction_;
};

/// Tenths to add for a proof of this many claims. The steps grow: 4, 6, 8, 12, 16, 24 and so on.
constexpr int lengthPenalty(std::size_t claims) {
    int tenths = 0;
    for (std::size_t limit = 4; claims > limit; ++tenths)
        limit = tenths % 2 == 0 ? limit * 3 / 2 : limit * 4 / 3;
    return tenths;
}

} // namespace lowbit
