#pragma once

#include "core/board/grid.h"

#include <vector>

namespace lowbit {

/// Remembers the puzzles that were read most recently, so that a full grid later in the same text
/// can be recognised as the solution of one of these puzzles.
class EarlierPuzzles {
public:
    static constexpr std::size_t most = 20'000;

    void add(const classic::Grid& clues) { classic_.add(clues); }
    void add(const Grid& clues);
    /// Whether the grid is full and has all the clues of a remembered puzzle of the same size.
    bool hasSolution(const Grid& grid);
    /// Whether the digits could all be entered in the most recent classic puzzle without a clash.
    /// That is almost never true for the digits of an unrelated puzzle.
    bool lastAgreesWith(const Grid& digits) const;

private:
    /// A ring buffer: once it holds `most` puzzles, a new puzzle replaces the oldest.
    template <typename GridType>
    struct Ring {
        std::vector<GridType> puzzles;
        std::size_t added = 0;
        /// The index at which hasSolution() starts to search. Solutions usually come in the same
        /// order as their puzzles.
        std::size_t expected = 0;
        /// How many more times hasSolution() may compare a grid with all remembered puzzles and
        /// find no match. After that, it tries only the last puzzle and the puzzle at `expected`.
        /// Without this limit, a file of many full grids would be very slow to read.
        int searchesLeft = 1000;

        const GridType& at(std::size_t index) const { return puzzles[index % puzzles.size()]; }
        void add(const GridType& clues) {
            // After 100 puzzles, assume that the file is large and reserve memory for `most`
            // puzzles. The vector then does not have to be copied again and again as it grows.
            constexpr std::size_t largeFileSize = 100;
            if (puzzles.size() == largeFileSize)
                puzzles.reserve(most);
            if (puzzles.size() < most)
                puzzles.push_back(clues);
            else
                puzzles[added % most] = clues;
            ++added;
        }
        bool hasSolution(const GridType& full);
    };

    Ring<classic::Grid> classic_; ///< Classic puzzles are kept apart, because that is faster.
    Ring<Grid> others_;
};

} // namespace lowbit
