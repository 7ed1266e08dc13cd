#pragma once

#include "core/board/shuffle.h"
#include "core/engine/engine.h"

namespace lowbit {

/// Returns a jigsaw whose regions are given by one letter for each cell, from 'a' on.
inline Board jigsawOf(std::string_view letters) {
    Board::Regions regions;
    for (const char letter : letters)
        regions.push_back(static_cast<std::uint8_t>(letter - 'a'));
    return Board::jigsaw(regions).value();
}

/// Returns one board of every size and of all rules, with all kinds of symbols among them.
inline std::vector<Board> otherBoards() {
    return {
        Board::of(4).value(),
        Board::of(6).value(),
        Board::of(8).value(),
        Board::of(12).value().withSymbols(Symbols::Numbers),
        Board::of(16).value().withSymbols(Symbols::Letters),
        Board::of(4, Rules::Diagonal).value(),
        Board::of(9, Rules::Diagonal).value(),
        Board::of(12, Rules::Diagonal).value().withSymbols(Symbols::Hex),
        Board::of(9, Rules::Windoku).value(),
        jigsawOf("aaabcabbccdbcddd"),
        jigsawOf("aaaabbaacbbbcccddbccedddeeeffdeeffff"),
        jigsawOf(
            "aaabbbcccaaabbbcccaadbbbcccaddeeefffdddeeefffdddeeefffggghhhiiiggghhhiiiggghhhiii")};
}

/// Returns a solution of the empty board, in which this percentage of the cells is then cleared at
/// random. The result may have several solutions.
inline Grid thinnedSolution(const Board& board, int percent, Random& random) {
    Grid grid = shuffled(solve(Grid(board)).solution, random);
    for (const Cell cell : board.cells())
        if (random.below(100) < percent)
            grid.clear(cell);
    return grid;
}

} // namespace lowbit
