#pragma once

#include "core/formats/record.h"

namespace lowbit {

/// Works out a puzzle's title from the lines above it: the `#D` field of an .sdk record, or else
/// the last comment or line of prose.
struct Heading {
    enum class Source : std::uint8_t { Prose, Comment, SdkFields };

    QString text{};
    LineNumber line = 0;
    Source source = Source::Prose;
    /// The letter after "#" if the line may be either a comment or an .sdk field, such as the D of
    /// "#Daily".
    QChar fieldLetter{};

    /// Whether the lines have an .sdk field, such as `#A` for the author.
    bool isSdk() const { return source == Source::SdkFields; }
    /// Reads the next of the lines above the puzzle, and updates the title.
    void take(QStringView next, LineNumber number);
};

} // namespace lowbit
