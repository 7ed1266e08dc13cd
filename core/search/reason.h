#pragma once

// Why the search does what it does next. All of it describes the grid as it stands.

#include "core/search/search.h"

#include <vector>

namespace lowbit {

/// An empty cell that a strategy looked at.
struct Contender {
    Cell cell{};
    DigitSet candidates{};
    int emptyPeers = 0;
};

/// The empty cells in the order in which the strategy would rank them.
std::vector<Contender> contendersOf(const Search& search);

/// The other cells that have as few candidates as the pending node's, where that is what it was
/// picked for.
CellSet tiesOf(const Search& search);

/// The empty cells that have no candidate, whether or not the strategy has noticed.
CellSet doomedCells(const Search& search);

/// The digits that leave the pending node no option.
struct Blockers {
    CellSet cells{};
    std::vector<Candidate> culprits{}; ///< Those that the search placed itself, in its order.
};

/// The search must be at a dead end.
Blockers blockersOf(const Search& search);

/// Where the search goes on from once the pending node has failed.
struct Fallback {
    Candidate next{};
    Cell standing{}; ///< The cell that the guess fills now.
    int guessNumber = 0;
};

/// The nearest guess with an option left, if there is one.
std::optional<Fallback> fallbackOf(const Search& search);

} // namespace lowbit
