#pragma once

#include "core/board/position.h"
#include "core/game/notes.h"

#include <QString>

#include <chrono>

namespace lowbit {

inline constexpr qsizetype mostBookmarks = 9;

/// A snapshot of a player's work, to return to if a guess fails.
struct Bookmark {
    Grid entries{};
    PerCell<DigitSet> marks{};
    Notes notes{};

    friend bool operator==(const Bookmark&, const Bookmark&) = default;
};

/// Everything that a file can say about one puzzle.
struct Puzzle {
    Position position{};
    QString title{};
    std::chrono::seconds played{};
    Notes notes{};
    QList<Bookmark> bookmarks{}; ///< The bookmarks, oldest first.

    /// Returns the puzzle with the same title and board, and with nothing on the board.
    Puzzle cleared() const { return {Position{Grid(position.board())}, title}; }
    /// Returns whether the game has any visible notes or any bookmarks.
    bool hasNotes() const { return notes.showsAnything() || !bookmarks.isEmpty(); }
    /// Whether somebody has begun to play the puzzle.
    bool isInProgress() const {
        return position.hasEntries() || position.hasPlayersMarks() || played.count() > 0 ||
               hasNotes() || !notes.emptied.empty();
    }

    friend bool operator==(const Puzzle&, const Puzzle&) = default;
};

} // namespace lowbit
