#pragma once

#include "core/formats/record.h"

namespace lowbit {

/// The title that the lines above a puzzle give it: the `#D` field of an .sdk record, or else the
/// last comment or line of prose.
struct Heading {
    QString text{};
    LineNumber line = 0;
    bool isComment = false;
    bool isSdk = false;  ///< The lines have an .sdk field, such as `#A` for the author.
    QChar fieldLetter{}; ///< The D of "#Daily", which may be a comment or a `#D` field.

    /// Takes the next line above the puzzle.
    void take(QStringView next, LineNumber number);
};

} // namespace lowbit
