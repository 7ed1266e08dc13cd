#pragma once

#include "core/board/duplicates.h"
#include "ui/document/contents.h"

namespace lowbit {

/// One of several records that hold the same puzzle.
struct DuplicateCopy {
    enum class Fate : std::uint8_t { StaysAsFirst, StaysForProgress, Goes };

    RecordIndex record = 0;
    Fate fate = Fate::Goes;
};

/// Decides which copies of a group stay: every copy that has progress, or else the first. The
/// group holds positions in `records`. The copies that stay come first.
std::vector<DuplicateCopy> copiesIn(const DuplicateGroup& group, const Contents& contents,
                                    const std::vector<RecordIndex>& records);

} // namespace lowbit
