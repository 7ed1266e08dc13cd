#pragma once

#include "core/board/duplicates.h"
#include "ui/document/contents.h"

namespace lowbit {

/// One of several records that hold the same puzzle.
struct DuplicateCopy {
    /// Says whether the record is kept when the duplicates are removed, and why.
    enum class Fate : std::uint8_t { StaysAsFirst, StaysForProgress, Goes };

    RecordIndex record = 0;
    Fate fate = Fate::Goes;
};

/// Decides which copies of a puzzle are kept: every copy that has a player's progress, or the first
/// copy if no copy has progress. `group` lists the copies, as indexes into the vector `records`.
/// The kept copies come first in the result.
std::vector<DuplicateCopy> copiesIn(const DuplicateGroup& group, const Contents& contents,
                                    const std::vector<RecordIndex>& records);

} // namespace lowbit
