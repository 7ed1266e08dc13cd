#pragma once

#include "core/logic/implications.h"
#include "core/logic/logic_options.h"

#include <limits>

namespace lowbit::classic {

/// Assumes that a candidate is true, and looks for a contradiction. It works in rounds:
///
///  1. Follow the singles, with Implications.
///  2. When no single is left, remove candidates by simple techniques ("patterns"), such as
///     pointing or a naked pair.
///  3. If there is no pattern, remove each candidate that leads to a contradiction of its own.
///  4. Go back to 1, or give up if nothing was removed.
///
/// implications.h has an overview of all the code for chains.
class Hypothesis {
public:
    /// How much work stage 3 may do:
    ///
    ///     0          Stage 3 is skipped.
    ///     1, 2, 3    It calls refutable() with Refutation::Chain, Forcing or Dynamic.
    ///     4 or more  As for 3. If that finds nothing, it tries each candidate in an inner
    ///                Hypothesis, whose reach is 4 less. So every 4 add one level of nesting.
    using Reach = int;

    /// `board` is the position that the whole proof is about. One Hypothesis can work inside
    /// another, and `start` then holds the candidates that the outer assumptions have left.
    /// Otherwise `start` is the same as `board`. All three arguments must outlive this object.
    Hypothesis(const Candidates& board, const Candidates& start, const LogicOptions& options);

    /// Returns whether the assumption leads to a contradiction. Forgets any earlier assumption.
    bool refutes(Candidate assumption, Reach reach);

    /// Returns the candidates that the last assumption made true.
    const CandidateSet& truths() const { return implied_.setOf(true); }
    /// Returns the proof of the contradiction that refutes() has found, or an empty proof if it
    /// would have more than `longest` lines.
    Proof proof(std::size_t longest = std::numeric_limits<std::size_t>::max()) const;

private:
    /// The candidates at a point where no single was left, and what stage 2 or 3 removed there.
    struct Round {
        Candidates candidates;
        CandidateSet ruledOut{};
        std::vector<Deduction> patterns{};
        Reach reach = 0; ///< The reach that stage 3 needed, if there was no pattern.
    };

    void findPatterns(Round& round);
    void findRefutations(Round& round, Reach reach) const;
    /// Returns the proof line for a candidate that stage 2 removed.
    ProofLine patternLine(const Round& round, Candidate candidate) const;
    /// Returns the proof line for a candidate that stage 3 removed, followed by the proof that this
    /// candidate leads to a contradiction.
    Proof nestedProof(const Round& round, Candidate candidate) const;

    const Candidates* board_;
    const Candidates* start_;
    const LogicOptions* options_;
    Implications implied_;
    std::vector<Round> rounds_;
    /// Each digit's possible cells at the time when findPatterns() last ran. Its next call looks
    /// only at what has changed since then.
    PerDigit<CellSet> lastSearched_;
};

} // namespace lowbit::classic
