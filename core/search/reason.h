#pragma once

#include "core/search/moment.h"

namespace lowbit {

/// A cell's three masks, whose AND is its candidates.
struct Masks {
    Cell cell{};
    DigitSet row{};
    DigitSet column{};
    DigitSet box{};

    DigitSet candidates() const { return row & column & box; }
};

/// The masks that the cell would have if it were empty.
Masks masksOf(const Grid& grid, Cell cell);

/// A cell with no candidate, and how it came to that.
struct DeadEnd {
    Cell cell{};
    CellSet blockers{}; ///< For each digit, the peer that took it first.
    CellSet culprits{}; ///< The blockers that the search placed itself.
};

/// Why the search took its last step, and what follows from it.
struct Reason {
    std::optional<Step> step{};
    DigitSet failed{};  ///< The cell's digits that were tried before this one.
    DigitSet untried{}; ///< The cell's digits that are left for later.
    CellSet tied{};     ///< Other cells with as few candidates, when MRV has just picked this one.
    std::optional<DeadEnd> deadEnd{};
    /// When the search is backing out: the nearest guess with a digit left, if there is one.
    std::optional<Choice> fallback{};
};

Reason reasonFor(const Moment& moment);

/// A cell's masks, and what the search has made of its candidates.
struct MarkedMasks {
    Masks masks{};
    DigitSet chosen{};
    DigitSet failed{};
};

/// The masks that explain the step, unless `asked` names an empty cell to show in their place.
MarkedMasks masksToShow(const Search& search, const Reason& reason, std::optional<Cell> asked);

} // namespace lowbit
