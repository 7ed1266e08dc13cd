#pragma once

#include "core/board/grid.h"

#include <vector>

namespace lowbit {

/// Remembers the puzzles that were read most recently, so that a full grid later in the same text
/// can be recognised as the solution of one of these puzzles.
class EarlierPuzzles {
public:
    static constexpr std::size_t most = 20'000;

    void add(const Grid& clues);
    /// Whether the grid is full and has all the clues of a remembered puzzle.
    bool hasSolution(const Grid& grid);
    /// Whether the digits could all be entered in the most recently added puzzle without a clash.
    /// That is almost never true for the digits of an unrelated puzzle.
    bool lastAgreesWith(const Grid& digits) const;

private:
    bool isSolvedBy(std::size_t index, const Grid& full) const;

    /// A ring buffer: once it holds `most` puzzles, a new puzzle replaces the oldest.
    std::vector<Grid> puzzles_;
    std::size_t added_ = 0;
    /// The index at which hasSolution() starts to search. Solutions usually come in the same
    /// order as their puzzles.
    std::size_t expected_ = 0;
    /// How many more times hasSolution() may compare a grid with all remembered puzzles and find no
    /// match. After that, it tries only the last puzzle and the puzzle at `expected_`. Without this
    /// limit, a file of many full grids would be very slow to read.
    int searchesLeft_ = 1000;
};

} // namespace lowbit
