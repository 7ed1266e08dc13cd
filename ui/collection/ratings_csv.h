#pragma once

#include "core/logic/logic.h"
#include "ui/document/contents.h"

#include <QIODevice>

namespace lowbit {

struct RatedRecord {
    RecordIndex record = 0;
    std::optional<Grade> knownGrade{};
};

/// Writes a row for each readable record, rating those that are not rated yet. One that awaits
/// nested chains gets just its level. The words in it are the command line's, in any language.
/// Returns false if cancelled, or if a write fails.
bool writeRatingsCsv(QIODevice& file, const Contents& contents,
                     std::span<const RatedRecord> records, const Cancelled& cancelled);

} // namespace lowbit
