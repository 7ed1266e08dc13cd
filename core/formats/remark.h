#pragma once

#include "core/formats/record.h"

#include <algorithm>

namespace lowbit {

/// A note for the user: the reader chose between two meanings of a text, or left something out.
/// Unlike an error, a remark stops no puzzle from loading.
struct Remark {
    enum class Kind : std::uint8_t {
        // With ReadOptions::everyGrid, the first five kinds are read as puzzles instead.
        Solution, ///< A full grid was taken for the solution of a puzzle.
        Progress, ///< A grid was taken for a player's progress on the puzzle above it.
        Moves,    ///< A list of cells was taken for moves on the puzzle above it, and left out.
        AfterEnd, ///< Cells follow the line `end`, and were not read.
        UnreadSection, ///< The unknown section `text` holds a grid, which was not read.

        FirstRow,    ///< A first row counts from 1 to 9, as the numbers of the columns would.
        BadNote,     ///< `text` is not a valid note, or is a link or a bookmark past the limit.
        Variant,     ///< A line mentions the variant `text`, and the puzzle was read as classic.
        StrayDigits, ///< Lines have enough digits for a puzzle, but do not look like one.
    };
    Kind kind = Kind::Solution;
    LineNumber line = 1; ///< The first line that the remark applies to.
    QString text{};
    std::int64_t count = 1; ///< How many times the remark applies.

    bool hasOtherReading() const { return kind <= Kind::UnreadSection; }
};

/// A text's remarks, with one entry for each kind.
struct Remarks {
    std::vector<Remark> list{};

    void add(Remark::Kind kind, LineNumber line, const QString& text = {}) {
        if (const auto same = std::ranges::find(list, kind, &Remark::kind); same != list.end())
            ++same->count;
        else
            list.push_back({kind, line, text});
    }
};

} // namespace lowbit
