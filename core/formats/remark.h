#pragma once

#include "core/formats/record.h"

#include <algorithm>

namespace lowbit {

/// A note for the user: the reader chose between two meanings of a text, or left something out.
/// Unlike an error, a remark stops no puzzle from loading.
struct Remark {
    enum class Kind : std::uint8_t {
        // The first five kinds are about a grid that was not read as a puzzle. With
        // ReadOptions::everyGrid, such a grid is read as a puzzle instead.
        Solution, ///< A full grid was taken for the solution of a puzzle.
        Progress, ///< A grid was taken for a player's progress on the puzzle above it.
        Moves,    ///< A list of cells was taken for moves on the puzzle above it, and left out.
        AfterEnd, ///< Cells follow a line with the word `end`, and were not read.
        UnreadSection, ///< An unknown .sdk section, named `text`, holds a grid that was not read.

        FirstRow, ///< A grid's first row counts from 1 to 9, so it may really be column labels.
        /// `text` is an invalid note in a saved game, or a link or a bookmark that exceeds the
        /// allowed number. It was left out.
        BadNote,
        Variant,     ///< A line mentions the variant `text`, and the puzzle was read without it.
        StrayDigits, ///< Some lines have enough digits for a puzzle, but do not look like a puzzle.
        NamedRules,  ///< The rules named `text` were taken from a title.
        /// A puzzle fits two alphabets, whose names are in `text`. The first was used.
        /// ReadOptions::only takes either name.
        Alphabet,
        /// A small grid, whose size is `text`, does not have exactly one solution. It may be a
        /// piece of a 9 by 9 puzzle.
        SmallBoard,
    };
    Kind kind = Kind::Solution;
    LineNumber line = 1; ///< The first line that the remark applies to.
    QString text{};
    std::int64_t count = 1; ///< How many times the remark applies.

    bool hasOtherReading() const { return kind <= Kind::UnreadSection; }
};

/// The remarks about a text. Only the first remark of each kind is stored, and later remarks of
/// that kind increase its `count`.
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
