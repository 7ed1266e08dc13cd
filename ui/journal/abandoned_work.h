#pragma once

#include "ui/journal/journal_folder.h"

namespace lowbit {

inline constexpr int daysDiscardedWorkIsKept = 7;

// Every function in this file waits for the disk, so call them on a background thread.

/// A journal whose window ended with unsaved work.
struct AbandonedJournal {
    JournalFolder folder;
    QString name; ///< The name of the journal's document.
    /// When the journal was last written.
    QDateTime when;
    bool isDiscarded = false;

    /// Returns the abandoned journals, newest first. It also deletes the journals that hold no
    /// work, or were discarded more than daysDiscardedWorkIsKept days ago.
    static std::vector<AbandonedJournal> all();
};

/// An abandoned journal that this window has locked. No other window can restore or discard the
/// journal while a copy of this value exists.
struct ClaimedJournal {
    JournalFolder folder;
    std::shared_ptr<QLockFile> lock;

    /// Locks the journal. Returns nothing if another window has locked or restored it first.
    static std::optional<ClaimedJournal> claim(const JournalFolder& folder);
    /// Deletes the journal from the disk.
    void remove() const;
};

/// The document that was recovered from a journal, and how much of it survived.
struct RecoveredWork {
    enum class Condition : std::uint8_t {
        Whole,
        /// The journal's copy of the opened text was damaged, but the user's own file still held
        /// exactly that text. Nothing is lost.
        Repaired,
        /// Only a part of the work is left. The contents have no path, so that Save cannot replace
        /// a good file with that part.
        Salvaged,
        /// No puzzle could be recovered.
        Lost,
    };

    Condition condition = Condition::Lost;
    Contents contents{};

    static RecoveredWork from(const JournalFolder& folder, const Cancelled& cancelled);
};

} // namespace lowbit
