#pragma once

#include "core/board/grid.h"

#include <vector>

namespace lowbit {

/// Remembers the latest puzzles of a text, to recognise their solutions further down.
class EarlierPuzzles {
public:
    static constexpr std::size_t most = 20'000;

    void add(const Grid& clues);
    /// Whether the grid is full and has all the clues of a remembered puzzle.
    bool hasSolution(const Grid& grid);
    /// Whether the digits could all be entered in the last puzzle without a clash. The digits of an
    /// unrelated puzzle practically never can.
    bool lastAgreesWith(const Grid& digits) const;

private:
    bool isSolvedBy(std::size_t index, const Grid& full) const;

    /// A ring buffer: once it holds `most` puzzles, a new puzzle replaces the oldest.
    std::vector<Grid> puzzles_;
    std::size_t added_ = 0;
    /// The index at which hasSolution() starts to search. Solutions usually come in the same
    /// order as their puzzles.
    std::size_t expected_ = 0;
    /// How many more searches of all puzzles may fail. Without this limit, a file of full grids
    /// would take quadratic time.
    int searchesLeft_ = 1000;
};

} // namespace lowbit
