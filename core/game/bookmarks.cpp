#include "core/game/bookmarks.h"

namespace lowbit {

void setBookmark(Puzzle& game) {
    Q_ASSERT(game.bookmarks.size() <= mostBookmarks);
    if (game.bookmarks.size() < mostBookmarks)
        game.bookmarks << Bookmark{game.position.entries, game.position.marks, game.notes};
}

void returnToBookmark(Puzzle& game) {
    if (game.bookmarks.isEmpty())
        return;
    const Bookmark bookmark = game.bookmarks.takeLast();
    // The clues may have changed since the bookmark was set, so only cells without a clue are
    // restored.
    for (const Cell cell : game.position.clues.blanks()) {
        game.position.entries.set(cell, bookmark.entries[cell]);
        game.position.marks[cell] = bookmark.entries[cell] ? DigitSet{} : bookmark.marks[cell];
    }
    game.notes = bookmark.notes;
}

void keepSinceBookmark(Puzzle& game) {
    if (!game.bookmarks.isEmpty())
        game.bookmarks.removeLast();
}

int bookmarkBefore(const Puzzle& game, Cell cell) {
    const std::optional<Digit> entry = game.position.entries[cell];
    auto number = entry ? static_cast<int>(game.bookmarks.size()) : 0;
    while (number > 0 && game.bookmarks[number - 1].entries[cell] == entry)
        --number;
    return number;
}

} // namespace lowbit
