#include "core/game/other_board.h"

namespace lowbit {

Puzzle onBoard(Puzzle game, const Board& board) {
    if (board.size() != game.position.board().size())
        return {Position{game.position.clues.on(board)}, game.title};
    game.position = game.position.on(board);
    for (Bookmark& bookmark : game.bookmarks)
        bookmark.entries = bookmark.entries.on(board);
    return game;
}

Board withCellInRegion(const Board& jigsaw, Cell cell, int position) {
    Board::Regions regions = jigsaw.regions();
    regions[jigsaw.positionOf(cell)] = static_cast<std::uint8_t>(position);
    return Board::jigsaw(regions).value().withSymbols(jigsaw.symbols());
}

} // namespace lowbit
