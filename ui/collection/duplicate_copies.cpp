#include "ui/collection/duplicate_copies.h"

namespace lowbit {

std::vector<DuplicateCopy> copiesIn(const DuplicateGroup& group, const Contents& contents,
                                    const std::vector<RecordIndex>& records) {
    using enum DuplicateCopy::Fate;
    Q_ASSERT(group.size() > 1);
    std::vector<DuplicateCopy> copies;
    for (const std::size_t place : group) {
        const bool hasProgress = contents.record(records[place]).puzzle.isInProgress();
        copies.push_back({records[place], hasProgress ? StaysForProgress : Goes});
    }
    std::ranges::stable_sort(copies, {}, &DuplicateCopy::fate);
    if (copies.front().fate == Goes)
        copies.front().fate = StaysAsFirst;
    return copies;
}

} // namespace lowbit
