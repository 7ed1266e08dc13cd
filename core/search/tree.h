#pragma once

// The search tree as the tree views show it. The tree branches at each guess. Forced digits are not
// shown one by one; the tree only says how many there are.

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
    /// The solutions in a branch that has ended. Only a search for all solutions can have any.
    StepCount solutions = 0;

    /// Returns the number of steps in a failed branch.
    StepCount size() const { return last - first + 1; }
    friend bool operator==(const Branch&, const Branch&) = default;
};

/// A point where the search had to guess, with one branch for each candidate. `node` holds the cell
/// and the candidates (see node.h).
struct Fork {
    Node node{};
    std::size_t depth = 0;        ///< The depth of the search just before the guess.
    std::size_t forcedBefore = 0; ///< The number of forced digits since the previous fork.
    std::vector<Branch> branches{};

    friend bool operator==(const Fork&, const Fork&) = default;
};

/// What happened inside a failed branch: some forced digits were placed, and then the search
/// reached a dead end, or a fork whose branches all failed.
struct FailedBranch {
    std::size_t forced = 0;  ///< The number of forced digits.
    Node node{};             ///< What the search chose to fill after the forced digits.
    StepCount reachedAt = 0; ///< The number of the step that led to the dead end or the fork.
    std::vector<Branch> branches{}; ///< The branches of the fork. A dead end has no branches.
    bool isSolution =
        false; ///< In a search for all solutions, the forced digits may fill the grid.
};

} // namespace lowbit
