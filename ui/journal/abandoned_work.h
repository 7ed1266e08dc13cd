#pragma once

#include "ui/journal/journal_folder.h"

namespace lowbit {

inline constexpr int daysDiscardedWorkIsKept = 7;

// All of this waits for the disk, and so belongs in a job.

/// A journal whose window ended with unsaved work.
struct AbandonedJournal {
    JournalFolder folder;
    QString name; ///< Of its document.
    QDateTime when;
    bool isDiscarded = false;

    /// Newest first. It clears away the work that was discarded long enough ago.
    static std::vector<AbandonedJournal> all();
};

/// A journal that no other window can restore or discard for as long as a copy of this lives.
struct ClaimedJournal {
    JournalFolder folder;
    std::shared_ptr<QLockFile> lock;

    /// None if another window has taken it.
    static std::optional<ClaimedJournal> claim(const JournalFolder& folder);
    void remove() const;
};

/// What a journal gives back, once it has been verified.
struct RecoveredWork {
    enum class Condition : std::uint8_t {
        Whole,
        /// The copy of the source was damaged, but the file itself still has those bytes.
        Mended,
        /// Only part is left. It belongs to no file, so that saving cannot replace a whole one.
        Salvaged,
        Lost,
    };

    Condition condition = Condition::Lost;
    Contents contents{};

    static RecoveredWork from(const JournalFolder& folder, const Cancelled& cancelled);
};

} // namespace lowbit
