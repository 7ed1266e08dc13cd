#pragma once

// The sections of an .sdk record that are Lowbit's own: a Sukaku's rules, and a player's notes and
// bookmarks.

#include "core/game/puzzle.h"

namespace lowbit {

inline constexpr QStringView notesSection = u"[Lowbit Notes]";
inline constexpr QStringView bookmarkSection = u"[Lowbit Bookmark]";
inline constexpr QStringView sukakuSection = u"[Lowbit Sukaku]";

/// Returns the text of these sections. It is empty if the puzzle needs none of them.
QByteArray noteSections(const Puzzle& puzzle);

/// The result of reading a line such as `corners=12r1c3 2r2c3`.
struct NoteLine {
    bool isKnown = false;           ///< Whether the key is known. A later release may add keys.
    std::optional<QString> stray{}; ///< The first item that is not valid.
};

/// Adds the line to the puzzle's notes, or to its newest bookmark.
NoteLine readNoteLine(QStringView line, Puzzle& puzzle, bool isOfBookmark);
/// Adds a line such as `excluded=1239r1c1 47r1c2` to the puzzle's rules.
NoteLine readSukakuLine(QStringView line, Position& position);

} // namespace lowbit
