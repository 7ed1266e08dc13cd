#pragma once

// The sections of an .sdk record that are Lowbit's own: a Sukaku's rules, and a player's notes and
// bookmarks.

#include "core/game/puzzle.h"

namespace lowbit {

inline constexpr QStringView notesSection = u"[Lowbit Notes]";
inline constexpr QStringView bookmarkSection = u"[Lowbit Bookmark]";
inline constexpr QStringView sukakuSection = u"[Lowbit Sukaku]";

/// Nothing for a puzzle that needs none of them.
QByteArray noteSections(const Puzzle& puzzle);

/// What became of a line such as `corners=12r1c3 2r2c3`.
struct NoteLine {
    bool isKnown = false;           ///< A later release may have further keys.
    std::optional<QString> stray{}; ///< The first item that is no note.
};

/// Adds the line to the puzzle's notes, or to its newest bookmark.
NoteLine readNoteLine(QStringView line, Puzzle& puzzle, bool isOfBookmark);
/// Adds a line such as `excluded=1239r1c1 47r1c2` to the puzzle's rules.
NoteLine readSukakuLine(QStringView line, Position& position);

} // namespace lowbit
