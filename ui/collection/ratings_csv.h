#pragma once

#include "core/logic/logic.h"
#include "ui/document/contents.h"

#include <QIODevice>

namespace lowbit {

/// A record to export, with its grade if the checker has already found the grade.
struct RatedRecord {
    RecordIndex record = 0;
    std::optional<Grade> knownGrade{};
};

/// Writes a CSV row for each readable record, and grades the records that have no grade yet. A
/// puzzle that needs nested chains gets only its level. The file uses the command line's keywords,
/// whatever the window's language. Returns false if it is cancelled or a write fails.
bool writeRatingsCsv(QIODevice& file, const Contents& contents,
                     std::span<const RatedRecord> records, const Cancelled& cancelled);

} // namespace lowbit
