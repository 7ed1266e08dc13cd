#pragma once

#include "ui/files/saver.h"
#include "ui/journal/journal.h"

namespace lowbit {

/// When a Lowbit window crashes or is killed, its journal stays on the disk. This class finds such
/// "abandoned" journals and offers to restore them, one at a time. A journal that the user discards
/// is not offered again, but can still be restored for some days.
class Recovery : public QObject {
    Q_OBJECT

public:
    /// `offers` shows the offers to restore work, and `notifier` shows all other messages. So no
    /// other message can hide an offer.
    Recovery(Document& document, Journal& journal, Saver& saver, Notifier& offers,
             Notifier& notifier, QObject* parent = nullptr);

    /// Looks for abandoned journals, and offers to restore those that are not on offer yet. A timer
    /// calls this function again and again, because a journal may come from another computer that
    /// shares the folder. We know that the window on that computer has ended only when it has not
    /// updated its lock file for the time `lockLifetime`.
    void search();
    /// Returns the journals that the last search found, including the discarded journals.
    const std::vector<AbandonedJournal>& journals() const { return journals_; }
    void restore(const AbandonedJournal& journal);
    /// Returns whether a background job is reading or changing journals.
    bool isBusy() const { return searching_ || working_; }

signals:
    void restored();

private:
    /// The result of the job that restores a journal.
    struct Restoration {
        /// The journal, locked for this window. This is empty if another window has locked or
        /// restored the journal first.
        std::optional<ClaimedJournal> claim{};
        RecoveredWork work{};
    };
    /// The result of the job that discards a journal.
    struct Discarding {
        bool wasTaken = false; ///< Whether another window has locked or restored the journal first.
        std::optional<QString> error{};
    };

    void offer();
    void stopOffering(const JournalFolder& folder);
    /// Returns true if no journal is being restored or discarded at the moment. Otherwise it shows
    /// the current offer again and returns false.
    bool canStart();
    void discard(const AbandonedJournal& journal);
    void install(const ClaimedJournal& claim, const RecoveredWork& work);
    void reportTaken(const AbandonedJournal& journal);

    Document* document_;
    Journal* journal_;
    Saver* saver_;
    Notifier* offers_;
    Notifier* notifier_;
    std::vector<AbandonedJournal> journals_;
    /// The journals that the user has not decided about yet. The window shows the offer for the
    /// first of them.
    QList<AbandonedJournal> waiting_;
    /// Before a journal is restored, the user is asked whether to save the open document. While we
    /// wait for the answer or for that save, this points to the journal's lock. Only the waiting
    /// callback owns the lock. So if the user cancels, the callback is destroyed and this pointer
    /// expires.
    std::weak_ptr<QLockFile> pendingRestore_;
    bool searching_ = false;
    bool working_ = false;
    QTimer searchTimer_;
    Job<std::vector<AbandonedJournal>> search_;
    Job<Restoration> restoring_;
    Job<Discarding> discarding_;
};

} // namespace lowbit
