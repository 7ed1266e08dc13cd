#include "core/game/arranged.h"

namespace lowbit {
namespace {

void arrange(PerCell<DigitSet>& marks, const Arrangement& arrangement) {
    const PerCell<DigitSet> before = std::exchange(marks, {});
    for (std::size_t index = 0; index < before.items().size(); ++index)
        marks[arrangement(Cell(index))] = arrangement(before[Cell(index)]);
}

template <typename Place, typename Note>
void arrange(QMap<Place, Note>& notes, const Arrangement& arrangement) {
    const QMap<Place, Note> before = std::exchange(notes, {});
    for (const auto [place, note] : before.asKeyValueRange()) {
        if constexpr (std::is_same_v<Note, DigitSet>)
            notes.insert(arrangement(place), arrangement(note));
        else
            notes.insert(arrangement(place), note);
    }
}

void arrange(Notes& notes, const Arrangement& arrangement) {
    for (SparseMarks* marks : {&notes.corners, &notes.rubbedOut, &notes.rubbedOutOfCorners})
        arrange(*marks, arrangement);
    arrange(notes.cellColours, arrangement);
    arrange(notes.candidateColours, arrangement);
    for (Link& link : notes.links)
        link = {arrangement(link.from), arrangement(link.to), link.strong};
    notes.emptied = arrangement(notes.emptied);
}

} // namespace

Puzzle arranged(Puzzle game, const Arrangement& arrangement) {
    game.position.clues = arrangement(game.position.clues);
    game.position.entries = arrangement(game.position.entries);
    arrange(game.position.marks, arrangement);
    arrange(game.position.excluded, arrangement);
    arrange(game.notes, arrangement);
    for (Bookmark& bookmark : game.bookmarks) {
        bookmark.entries = arrangement(bookmark.entries);
        arrange(bookmark.marks, arrangement);
        arrange(bookmark.notes, arrangement);
    }
    return game;
}

} // namespace lowbit
