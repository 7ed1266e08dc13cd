#pragma once

#include "core/formats/record.h"

namespace lowbit {

/// Works out a puzzle's title from the lines above the puzzle. In an .sdk file, a line such as
/// `#D Evening puzzle` gives the title. Without such a line, the title is the last comment or line
/// of ordinary text ("prose").
struct Heading {
    enum class Source : std::uint8_t { Prose, Comment, SdkFields };

    QString text{};
    LineNumber line = 0;
    Source source = Source::Prose;
    /// The letter after "#", if the last line could be either a comment or an .sdk field. For
    /// example, it is D for "#Daily". Otherwise it is the null character.
    QChar fieldLetter{};

    /// Whether the lines have an .sdk field, such as `#A` for the author.
    bool isSdk() const { return source == Source::SdkFields; }
    /// Reads the next of the lines above the puzzle, and updates the title.
    void take(QStringView next, LineNumber number);
};

} // namespace lowbit
