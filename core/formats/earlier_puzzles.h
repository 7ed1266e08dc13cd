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

    std::vector<Grid> puzzles_; ///< Once full, a new puzzle replaces the oldest.
    std::size_t added_ = 0;
    std::size_t expected_ =
        0; ///< Where to look first: solutions mostly come in their puzzles' order.
    int searchesLeft_ = 1000; ///< Limits failed searches, which would take quadratic time.
};

} // namespace lowbit
