#pragma once

#include "core/logic/logic.h"
#include "ui/document/contents.h"

#include <QIODevice>

namespace lowbit {

/// A record to export. `knownGrade` holds the puzzle's rating and hardest technique, if they have
/// already been found.
struct RatedRecord {
    RecordIndex record = 0;
    std::optional<Grade> knownGrade{};
};

/// Writes one line of CSV for each readable record, and computes the ratings that are not known
/// yet. A puzzle that needs the slowest technique, nested chains, gets only its level and no
/// rating. Verdicts, levels and techniques are written as the untranslated words that the command
/// line uses, such as "unique". Returns false if the call is cancelled or a write fails.
bool writeRatingsCsv(QIODevice& file, const Contents& contents,
                     std::span<const RatedRecord> records, const Cancelled& cancelled);

} // namespace lowbit
