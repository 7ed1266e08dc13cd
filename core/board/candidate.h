#pragma once

#include "core/board/cell_set.h"
#include "core/board/digit.h"

namespace lowbit {

/// A digit that may go in a cell, such as the 5 in r4c7.
struct Candidate {
    Cell cell{};
    Digit digit{};

    friend auto operator<=>(const Candidate&, const Candidate&) = default;
};

/// An inference between two candidates. A strong link says "if `from` is false, `to` is true". A
/// weak link says "if `from` is true, `to` is false".
struct Link {
    Candidate from;
    Candidate to;
    bool strong;

    friend bool operator==(const Link&, const Link&) = default;
};

} // namespace lowbit
