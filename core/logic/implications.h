#pragma once

// How chains work. A chain assumes that one candidate is true or false, and follows what must then
// happen. Two rules take turns:
//
//  - A true candidate makes the other digits of its cell false, and the same digit in its peers.
//  - A false candidate can leave a single: a cell's last digit, or a digit's last place in a unit.
//    That single is true.
//
// In this example four cells have two candidates each, and we assume that r5c1 is 1:
//
//     r1c1 {1,2}   r1c5 {2,3}       r5c1 is 1 --> r1c1 is not 1 --> r1c1 is 2 --> r1c5 is not 2
//                                       |                                               |
//     r5c1 {1,4}   r5c5 {1,3}           v                                               v
//                                   r5c5 is not 1 --> r5c5 is 3 --> r1c5 is not 3   r1c5 is 3
//
// r1c5 cannot both be 3 and not be 3. So the assumption was wrong, and r5c1 is not 1.
//
// The finders use this code as follows. An arrow means "uses":
//
//     chains.cpp -------------------------+
//                                         +--> Implications --> Proof
//     forcing_chains.cpp -----------------+
//     nested_chains.cpp --> Hypothesis ---+
//
// Implications follows one assumption and remembers the reason for each consequence, so it can
// write a Proof. Each consequence is a "claim" that a candidate is true or false (see proof.h).
// Hypothesis continues with harder techniques when no single is left. The finders first ask
// refutable.h or shortest_chains.h which assumptions are worth following. The functions there
// remember no reasons, and so are much quicker.

#include "core/logic/candidates.h"
#include "core/logic/claim_index.h"

#include <functional>
#include <span>

namespace lowbit::classic {

/// Finds everything that follows from one assumption by singles, breadth first, and remembers the
/// reasons. The chain techniques differ mainly in the Rules that they choose. The object is large,
/// so a finder makes one and uses it for many assumptions in turn.
class Implications {
public:
    /// Which inferences are allowed. Static rules (the first three) look only at the board as it
    /// was before the assumption. So a false candidate leaves a single only if its cell had exactly
    /// two candidates, or its digit had exactly two places in a unit. Dynamic rules (the last two)
    /// remove each false candidate, so several consequences can together leave a single.
    enum class Rules : std::uint8_t {
        Pairs, ///< Only cells with two candidates give singles. This finds XY-chains.
        /// A digit with two places in a unit gives singles too. False claims that can give no
        /// single are left out.
        Links,
        Static,   ///< As Links, but every false claim is kept.
        OneDigit, ///< Dynamic, but only for the assumption's digit. Used by the Nishio technique.
        Dynamic,  ///< Dynamic, for all digits.
    };
    /// How many inferences lie between the assumption and a claim.
    using Distance = std::uint8_t;
    static constexpr Distance anyDistance = 255;
    /// Explains a candidate that was passed to ruleOut(). It returns the line which says that the
    /// candidate is false, followed by that line's nested proof if it has one.
    using Justify = std::function<Proof(Candidate)>;

    /// `candidates` must outlive this object.
    Implications(const Candidates& candidates, Rules rules);

    /// Returns the candidates that can give a single under these rules when they become false.
    const CandidateSet& linked() const { return worthRulingOut_; }
    /// Forgets any earlier assumption, and follows this one up to the distance `farthest`.
    void assume(Claim assumption, Distance farthest = anyDistance);
    /// Adds a false candidate that the caller has proved in another way, under the same assumption.
    /// Call follow() afterwards.
    void ruleOut(Candidate candidate);
    /// Finds the consequences of the claims that have not been followed yet.
    void follow();

    /// Returns the assumption and its consequences, nearest first.
    std::span<const Claim> claims() const { return {claims_.data(), claimCount_}; }
    bool holds(Claim claim) const { return setOf(claim.truth).contains(claim.candidate); }
    /// Returns the candidates that have been found true, or the candidates found false.
    const CandidateSet& setOf(bool truth) const { return truth ? true_ : false_; }
    /// Returns how many inferences lead from the assumption to the claim. The claim must hold.
    Distance distanceOf(Claim claim) const { return causes_[indexOf(claim)].distance; }
    /// Returns a candidate that came out both true and false. Only dynamic rules look for such a
    /// candidate, and they stop when they find it.
    std::optional<Candidate> contradiction() const { return contradiction_; }

    /// Returns the assumption and only the lines that are needed to reach the results. `board` has
    /// the candidates that the reader of the proof sees. In a nested proof, the outer assumptions
    /// have already removed some of them. A line still lists such a candidate as a premise, and the
    /// outer proof must show that it is false.
    Proof proofOf(std::initializer_list<Claim> results, const Candidates& board,
                  const Justify& justify = {}) const;
    Proof proofOfContradiction(const Candidates& board, const Justify& justify = {}) const;
    /// Counts the lines of proofOf() without building it. ruleOut() must not have been used.
    std::size_t lengthOf(std::initializer_list<Claim> results) const;

private:
    /// Why a claim holds.
    struct Cause {
        ProofLine::Reason reason{};
        Distance distance = 0;
        Candidate from{}; ///< The candidate of the claim that led directly to this claim.
        Unit unit{};      ///< The unit, if the reason is LastPlace.
    };
    /// The claims that are in the proof so far: false claims at index 0, and true claims at index
    /// 1.
    using Traced = std::array<CandidateSet, 2>;

    void followTrue(Candidate candidate, Distance distance);
    void followFalse(Candidate candidate, Distance distance);
    void conclude(Claim claim, Cause cause);
    template <typename Visit>
    void forEachPremise(Claim claim, const Candidates& board, const Visit& visit) const;
    /// Adds the claim to `traced`. Returns false if it was there already, or does not hold.
    bool markTraced(Claim claim, Traced& traced) const;
    /// Appends the lines that prove the claim's premises, and then the claim's own line.
    void trace(Claim claim, const Candidates& board, const Justify& justify, Traced& traced,
               Proof& proof) const;
    std::size_t countLines(Claim claim, Traced& traced) const;

    const Candidates* candidates_;
    Rules rules_;
    CandidateSet worthRulingOut_;
    bool isDynamic_;
    Distance farthest_ = anyDistance;
    std::array<Claim, claimCount> claims_;
    std::size_t claimCount_ = 0;
    std::size_t followed_ = 0; ///< claims_ is a queue, and this is the index of its front.
    std::array<Cause, claimCount> causes_;
    CandidateSet true_;
    CandidateSet false_;
    /// The remaining candidates, stored both by cell and by digit. Dynamic rules remove each false
    /// candidate from here when they work out its consequences.
    PerCell<DigitSet> digitsLeft_;
    PerDigit<CellSet> placesLeft_;
    std::optional<Candidate> contradiction_;
};

} // namespace lowbit::classic
