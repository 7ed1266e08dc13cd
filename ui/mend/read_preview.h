#pragma once

#include "core/formats/reader.h"

namespace lowbit {

/// The result of reading puzzles from a text that the user is correcting in a MendWindow.
struct ReadPreview {
    /// What each line was read as, such as a comment or a row of the grid. Index 0 is line 1.
    std::vector<LineRole> roles{};
    /// The number of readable puzzles.
    std::size_t puzzles = 0;
    std::optional<ReadError> error{}; ///< The first error in the text.
    /// The lines to mark for that error.
    LineSpan faulty{};
    /// The board to show: the readable cells of the faulty puzzle, or the first puzzle if there is
    /// no error.
    Position shown{};

    /// The records that result if the text is read in one particular layout.
    struct Choice {
        QString layout;
        std::vector<Record> records;
    };
    /// If the error is that the text fits two layouts, this has a Choice for each layout. Otherwise
    /// it is empty.
    std::vector<Choice> choices{};

    static ReadPreview of(const QByteArray& text, const Cancelled& cancelled = neverCancelled);
};

} // namespace lowbit
