#pragma once

#include "core/search/search.h"

#include <vector>

namespace lowbit {

/// One option of a guess, and the steps spent under it.
struct Branch {
    enum class State : std::uint8_t { Failed, Current, Untried };
    Candidate option{};
    State state = State::Untried;
    StepCount first = 0; ///< The step that placed the digit.
    StepCount last = 0;  ///< For a failed branch, the step that undid it.

    StepCount size() const { return last - first + 1; }
    friend bool operator==(const Branch&, const Branch&) = default;
};

/// A node where the search had to guess.
struct Fork {
    Node node{};
    std::size_t depth = 0;
    std::size_t forcedBefore = 0; ///< Forced digits between the fork above and this one.
    std::vector<Branch> branches{};

    friend bool operator==(const Fork&, const Fork&) = default;
};

/// The inside of a failed branch: a run of forced digits, then a dead end or a fork that failed.
struct Failure {
    std::size_t forced = 0;
    Node node{};                    ///< The dead end, or the fork's.
    StepCount reachedAt = 0;        ///< The step after which the search picked that node.
    std::vector<Branch> branches{}; ///< None at a dead end.
};

} // namespace lowbit
