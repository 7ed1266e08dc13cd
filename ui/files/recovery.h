#pragma once

#include "ui/files/saver.h"
#include "ui/journal/journal.h"

namespace lowbit {

/// Offers to restore the work that crashed or killed windows left behind, one journal at a time.
/// Work that the user discards is not offered again, but can still be restored for some days.
class Recovery : public QObject {
    Q_OBJECT

public:
    /// `offers` shows the offers to restore work, and `notifier` shows all other messages. So no
    /// other message can hide an offer.
    Recovery(Document& document, Journal& journal, Saver& saver, Notifier& offers,
             Notifier& notifier, QObject* parent = nullptr);

    /// Looks for abandoned journals, and offers each new journal. A timer repeats the search,
    /// because the lock of a window on another computer becomes stale only after some time.
    void search();
    /// Returns the journals that the last search found, including the discarded journals.
    const std::vector<AbandonedJournal>& journals() const { return journals_; }
    void restore(const AbandonedJournal& journal);
    /// Returns whether a job is reading or changing journals.
    bool isBusy() const { return searching_ || working_; }

signals:
    void restored();

private:
    /// The result of the job that restores a journal.
    struct Restoration {
        /// This is empty if another window has taken the journal.
        std::optional<ClaimedJournal> claim{};
        RecoveredWork work{};
    };
    /// The result of the job that discards a journal.
    struct Discarding {
        bool wasTaken = false; ///< Whether another window has taken the journal.
        std::optional<QString> error{};
    };

    void offer();
    void stopOffering(const JournalFolder& folder);
    /// Returns whether a restore or a discard can start. If not, it shows the offer again.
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
    QList<AbandonedJournal> waiting_; ///< The journals still to offer. The first is being offered.
    /// The lock of a journal whose restore is waiting for a save or for the user's answer. The
    /// pointer expires when the user cancels.
    std::weak_ptr<QLockFile> pendingRestore_;
    bool searching_ = false;
    bool working_ = false;
    QTimer searchTimer_;
    Job<std::vector<AbandonedJournal>> search_;
    Job<Restoration> restoring_;
    Job<Discarding> discarding_;
};

} // namespace lowbit
