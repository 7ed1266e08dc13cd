#pragma once

// The search tree as the tree views show it. Forced digits are only counted, so the tree consists
// of guesses.

#include "core/search/search.h"

#include <vector>

namespace lowbit {

/// One candidate of a guess, and the steps that the search spent on it.
struct Branch {
    enum class State : std::uint8_t { Failed, Current, Untried };
    Candidate candidate{};
    State state = State::Untried;
    StepCount first = 0; ///< The step that placed the digit, or 0 for an untried branch.
    StepCount last = 0;  ///< The step that undid the digit, or 0 if the branch has not failed.

    /// Returns the number of steps in a failed branch.
    StepCount size() const { return last - first + 1; }
    friend bool operator==(const Branch&, const Branch&) = default;
};

/// A node where the search had to guess, with one branch for each candidate.
struct Fork {
    Node node{};
    std::size_t depth = 0;        ///< The node's index in Search::path().
    std::size_t forcedBefore = 0; ///< The number of forced digits since the previous fork.
    std::vector<Branch> branches{};

    friend bool operator==(const Fork&, const Fork&) = default;
};

/// What happened inside a failed branch: some forced digits were placed, and then the search
/// reached a dead end, or a fork whose branches all failed.
struct FailedBranch {
    std::size_t forced = 0;         ///< The number of forced digits.
    Node node{};                    ///< The node of the dead end or of the fork.
    StepCount reachedAt = 0;        ///< The step after which the search chose that node.
    std::vector<Branch> branches{}; ///< The branches of the fork. A dead end has no branches.
};

} // namespace lowbit
