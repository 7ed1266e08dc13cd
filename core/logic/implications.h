#pragma once

#include "core/logic/candidates.h"

#include <functional>
#include <span>

namespace lowbit {

/// Everything that follows from one claim by singles, found breadth first, with the reasons.
/// All chain techniques are views of this under different rules. One object serves for many
/// assumptions in turn.
class Implications {
public:
    enum class Rules : std::uint8_t {
        Pairs,    ///< Only through cells with two candidates.
        Links,    ///< Through any link that is on the board now. False claims that lead nowhere are
                  ///< left out.
        Static,   ///< The same, with every false claim.
        OneDigit, ///< Dynamic, but never changing digit.
        Dynamic,  ///< Earlier consequences count, so they can combine.
    };
    /// How many inferences lie between the assumption and a claim.
    using Distance = std::uint8_t;
    static constexpr Distance anyDistance = 255;
    /// The line that a candidate which was ruled out from outside is false, and any nested proof.
    using Justify = std::function<Proof(Candidate)>;

    /// The candidates must outlive it.
    Implications(const Candidates& candidates, Rules rules);

    /// The candidates whose being false can lead anywhere under these rules.
    const CandidateSet& linked() const { return worthRulingOut_; }
    /// Forgets any earlier assumption.
    void assume(Claim assumption, Distance farthest = anyDistance);
    /// Adds what another argument has shown under the same assumption. Then call follow().
    void ruleOut(Candidate candidate);
    void follow();

    /// The assumption and its consequences, nearest first.
    std::span<const Claim> claims() const { return {claims_.data(), claimCount_}; }
    bool holds(Claim claim) const { return setOf(claim.truth).contains(claim.candidate); }
    const CandidateSet& setOf(bool truth) const { return truth ? true_ : false_; }
    Distance distanceOf(Claim claim) const { return causes_[claim.index()].distance; }
    /// Under dynamic rules, a candidate that came out both true and false. The search stops there.
    std::optional<Candidate> contradiction() const { return contradiction_; }

    /// The assumption and just the lines that these claims need. `board` holds the candidates that
    /// a reader sees, which in a nested proof are more than it was given: premises about those are
    /// left for the proof around it.
    Proof proofOf(std::initializer_list<Claim> results, const Candidates& board,
                  const Justify& justify = {}) const;
    Proof proofOfContradiction(const Candidates& board, const Justify& justify = {}) const;
    /// The number of lines in such a proof, if nothing was ruled out from outside.
    std::size_t lengthOf(std::initializer_list<Claim> results) const;

private:
    struct Cause {
        ProofLine::Reason reason{};
        Distance distance = 0;
        Candidate from{};
        Unit unit{};
    };
    using Traced = std::array<CandidateSet, 2>;

    void followTrue(Candidate candidate, Distance distance);
    void followFalse(Candidate candidate, Distance distance);
    void conclude(Claim claim, Cause cause);
    template <typename Visit>
    void forEachPremise(Claim claim, const Candidates& board, const Visit& visit) const;
    bool isNew(Claim claim, Traced& traced) const;
    void trace(Claim claim, const Candidates& board, const Justify& justify, Traced& traced,
               Proof& proof) const;
    std::size_t count(Claim claim, Traced& traced) const;

    const Candidates* candidates_;
    Rules rules_;
    CandidateSet worthRulingOut_;
    bool isDynamic_;
    Distance farthest_ = anyDistance;
    std::array<Claim, Claim::count> claims_;
    std::size_t claimCount_ = 0;
    std::size_t followed_ = 0;
    std::array<Cause, Claim::count> causes_;
    CandidateSet true_;
    CandidateSet false_;
    /// The candidates, less those that dynamic rules have followed as false.
    PerCell<DigitSet> digitsLeft_;
    PerDigit<CellSet> placesLeft_;
    std::optional<Candidate> contradiction_;
};

} // namespace lowbit
