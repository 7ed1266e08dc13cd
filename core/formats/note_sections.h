#pragma once

// An .sdk file is divided into sections, which each start with a name in brackets. These functions
// read and write the sections that only Lowbit uses. They hold the digits that a Sukaku forbids in
// each cell, and a player's notes and bookmarks (saved states of a game). On a board
// that is not classic, the notes also list the entries and the pencil marks. These sections always
// write digits as 1 to 9 and A to G, whatever symbols the board has.

#include "core/game/puzzle.h"

namespace lowbit {

inline constexpr QStringView notesSection = u"[Lowbit Notes]";
inline constexpr QStringView bookmarkSection = u"[Lowbit Bookmark]";
inline constexpr QStringView sukakuSection = u"[Lowbit Sukaku]";

/// Returns the text of the three kinds of section above. A section with nothing to say is left out.
QByteArray noteSections(const Puzzle& puzzle);

/// The result of reading a line such as `corners=12r1c3 2r2c3`.
struct NoteLine {
    /// Whether the word before "=" is known. A later release of Lowbit may add new words.
    bool isKnown = false;
    std::optional<QString> stray{}; ///< The first item that is not valid.
};

/// Reads a line such as `corners=12r1c3`, and adds its items to the puzzle's notes. If
/// `isOfBookmark` is true, adds them to the puzzle's newest bookmark instead.
NoteLine readNoteLine(QStringView line, Puzzle& puzzle, bool isOfBookmark);
/// Reads a line such as `excluded=1239r1c1 47r1c2`, which forbids 1, 2, 3 and 9 in r1c1, and 4 and
/// 7 in r1c2. Adds these digits to `position.excluded`.
NoteLine readSukakuLine(QStringView line, Position& position);

} // namespace lowbit
