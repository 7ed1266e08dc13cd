#pragma once

// Grids like those that the engine sees while someone types, for tests and benchmarks.

#include "core/generate/regions.h"

namespace lowbit {

/// Returns a grid with up to `clues` random digits that do not clash. It may have no solution.
inline Grid sparseGrid(const Board& board, int clues, Random& random) {
    Grid grid(board);
    for (; clues > 0; --clues)
        if (const Cell cell = random.cell(board); !grid.candidates(cell).empty())
            grid.set(cell, random.pick(grid.candidates(cell)));
    return grid;
}

/// Returns the puzzle with only its first `cells` cells typed.
inline Grid prefixOf(Grid puzzle, std::size_t cells) {
    for (const Cell cell : puzzle.board().cells().subspan(cells))
        puzzle.clear(cell);
    return puzzle;
}

/// Returns the grid with one clue changed to a digit that does not clash, if that is possible.
inline Grid withWrongDigit(const Grid& grid, Random& random) {
    for (CellSet left = grid.filled(); !left.empty();) {
        const Cell cell = random.pick(left);
        left.erase(cell);
        const DigitSet others =
            grid.with(cell, std::nullopt).candidates(cell) - DigitSet{grid.digitAt(cell)};
        if (!others.empty())
            return grid.with(cell, random.pick(others));
    }
    return grid;
}

} // namespace lowbit
