#pragma once

#include "core/board/grid.h"

#include <vector>

namespace lowbit {

/// The latest puzzles of a text, so that their solutions are known wherever they stand.
class EarlierPuzzles {
public:
    static constexpr std::size_t most = 20'000;

    void add(const Grid& clues);
    /// Whether the grid is full, and keeps the clues of one of them.
    bool hasSolution(const Grid& grid);
    /// Whether the digits could all be written on the last puzzle without any clash. Those of an
    /// unrelated puzzle practically never can.
    bool lastAgreesWith(const Grid& digits) const;

private:
    bool isSolvedBy(std::size_t index, const Grid& full) const;

    std::vector<Grid> puzzles_; ///< A ring, once it is full.
    std::size_t added_ = 0;
    std::size_t expected_ = 0; ///< Solutions mostly come in the order of their puzzles.
    int searchesLeft_ = 1000;  ///< Or a long list of full grids would take quadratic time.
};

} // namespace lowbit
