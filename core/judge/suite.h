#pragma once

#include "core/board/grid.h"

#include <vector>

namespace lowbit {

/// The puzzles that a program is judged on.
struct Suite {
    static constexpr std::size_t mostPuzzles = 100'000;

    std::vector<Grid> puzzles{};
    /// Whether the puzzles go from easy to hard. If so, the judge skips the rest after several
    /// timeouts in a row.
    bool isGraded = false;

    static Suite builtIn();
};

} // namespace lowbit
