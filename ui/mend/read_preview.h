#pragma once

#include "core/formats/reader.h"

namespace lowbit {

/// What the reader makes of a text that is being mended.
struct ReadPreview {
    std::vector<LineRole> roles{}; ///< From line 1, as far as it was read.
    std::size_t puzzles = 0;
    std::optional<ReadError> error{}; ///< The first.
    LineSpan faulty{};
    Position shown{}; ///< The faulty puzzle as far as it can be made out, or else the first.

    /// One of two ways to read a text.
    struct Choice {
        QString layout;
        std::vector<Record> records;
    };
    std::vector<Choice> choices{};

    static ReadPreview of(const QByteArray& text, const Cancelled& cancelled = neverCancelled);
};

} // namespace lowbit
