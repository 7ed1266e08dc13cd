#pragma once

#include "core/board/grid.h"

#include <vector>

namespace lowbit {

/// The puzzles that a program is judged on.
struct Suite {
    static constexpr std::size_t mostPuzzles = 100'000;

    std::vector<Grid> puzzles{};
    /// Whether the puzzles are sorted from easy to hard. If they are, the judge skips the remaining
    /// puzzles after the program has run out of time on several consecutive puzzles.
    bool isGraded = false;
    /// Whether these are Lowbit's own puzzles. A program for another board then gets the built-in
    /// suite of that board instead.
    bool isBuiltIn = false;

    /// Returns Lowbit's own puzzles. `board` must be the board of an InputForm.
    static Suite builtIn(const Board& board = {});
};

} // namespace lowbit
