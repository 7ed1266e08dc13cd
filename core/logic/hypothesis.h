#pragma once

#include "core/logic/implications.h"
#include "core/logic/logic_options.h"

#include <limits>

namespace lowbit {

/// Follows an assumption as far as it goes: by singles, where those run out by simple patterns, and
/// where those run out too by refuting other candidates under it.
class Hypothesis {
public:
    /// What may refute those other candidates: at 0 nothing, at 1 to 3 the three kinds of
    /// Refutation, and above that a hypothesis whose own reach is four less. So every four nest one
    /// level deeper.
    using Reach = int;

    /// All three must outlive it. The board is the position that the whole proof is about.
    Hypothesis(const Candidates& board, const Candidates& start, const LogicOptions& options);

    /// Whether assuming the candidate ends in a contradiction. It forgets any earlier assumption.
    bool refutes(Candidate assumption, Reach reach);

    /// The candidates that it made true.
    const CandidateSet& truths() const { return implied_.setOf(true); }
    /// The proof of that contradiction. It is empty if it would have more lines than this.
    Proof proof(std::size_t longest = std::numeric_limits<std::size_t>::max()) const;

private:
    /// A point at which singles ran out, and what was ruled out there.
    struct Round {
        Candidates candidates;
        CandidateSet ruledOut{};
        std::vector<Deduction> patterns{};
        Reach reach = 0; ///< What it took, if there was no pattern.
    };

    void findPatterns(Round& round);
    void findRefutations(Round& round, Reach reach) const;
    ProofLine patternLine(const Round& round, Candidate candidate) const;
    Proof nestedProof(const Round& round, Candidate candidate) const;

    const Candidates* board_;
    const Candidates* start_;
    const LogicOptions* options_;
    Implications implied_;
    std::vector<Round> rounds_;
    PerDigit<CellSet> withoutPatterns_; ///< The places when no pattern was last found.
};

} // namespace lowbit
