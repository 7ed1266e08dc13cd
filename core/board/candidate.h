#pragma once

#include "core/board/cell.h"
#include "core/board/digit.h"

namespace lowbit {

struct Candidate {
    Cell cell{};
    Digit digit{};

    friend auto operator<=>(const Candidate&, const Candidate&) = default;
};

/// A strong link says "if `from` is false, `to` is true", and a weak one the reverse.
struct Link {
    Candidate from;
    Candidate to;
    bool strong;

    friend bool operator==(const Link&, const Link&) = default;
};

} // namespace lowbit
