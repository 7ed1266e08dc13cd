#pragma once

#include "core/board/grid.h"

#include <vector>

namespace lowbit {

/// The puzzles that a program is judged on.
struct Suite {
    static constexpr std::size_t mostPuzzles = 100'000;

    std::vector<Grid> puzzles{};
    /// They get harder, so a program that keeps running out of time is spared the rest.
    bool isGraded = false;

    static Suite builtIn();
};

} // namespace lowbit
