#pragma once

#include "core/formats/reader.h"

namespace lowbit {

/// The result of reading a text that the user is mending.
struct ReadPreview {
    std::vector<LineRole> roles{}; ///< The role of each line that was read. Index 0 is line 1.
    /// The number of readable puzzles.
    std::size_t puzzles = 0;
    std::optional<ReadError> error{}; ///< The first error in the text.
    /// The lines to mark for that error.
    LineSpan faulty{};
    /// The board to show: the readable cells of the faulty puzzle, or the first puzzle if there is
    /// no error.
    Position shown{};

    /// One of two ways to read a text.
    struct Choice {
        QString layout;
        std::vector<Record> records;
    };
    /// This is empty unless the error is that the text can be read in two ways.
    std::vector<Choice> choices{};

    static ReadPreview of(const QByteArray& text, const Cancelled& cancelled = neverCancelled);
};

} // namespace lowbit
