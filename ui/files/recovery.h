#pragma once

#include "ui/files/saver.h"
#include "ui/journal/journal.h"

namespace lowbit {

/// Offers back, one at a time, the work that crashed or killed windows left behind. Work that the
/// person discards is not offered again, but can still be restored for some days.
class Recovery : public QObject {
    Q_OBJECT

public:
    /// The offers have a notifier of their own, so that no passing message displaces one.
    Recovery(Document& document, Journal& journal, Saver& saver, Notifier& offers,
             Notifier& notifier, QObject* parent = nullptr);

    /// Looks for abandoned journals, and offers any new one. A timer repeats this, because the
    /// lock of a window on another computer takes a while to go stale.
    void search();
    /// What the last search found, the discarded journals included.
    const std::vector<AbandonedJournal>& journals() const { return journals_; }
    void restore(const AbandonedJournal& journal);
    /// Whether it is reading or changing journals.
    bool isBusy() const { return searching_ || working_; }

signals:
    void restored();

private:
    struct Restoration {
        std::optional<ClaimedJournal> claim{}; ///< None if another window has taken the journal.
        RecoveredWork work{};
    };
    struct Discarding {
        bool wasTaken = false; ///< By another window.
        std::optional<QString> error{};
    };

    void offer();
    void stopOffering(const JournalFolder& folder);
    /// Whether a restore or a discard can start. If not, it shows the offer again.
    bool checkFree();
    void discard(const AbandonedJournal& journal);
    void install(const ClaimedJournal& claim, const RecoveredWork& work);
    void reportTaken(const AbandonedJournal& journal);

    Document* document_;
    Journal* journal_;
    Saver* saver_;
    Notifier* offers_;
    Notifier* notifier_;
    std::vector<AbandonedJournal> journals_;
    QList<AbandonedJournal> waiting_;  ///< The first is on offer.
    std::weak_ptr<QLockFile> pending_; ///< Of a restore that waits for a save or an answer.
    bool searching_ = false;
    bool working_ = false;
    QTimer searchTimer_;
    Job<std::vector<AbandonedJournal>> search_;
    Job<Restoration> restoring_;
    Job<Discarding> discarding_;
};

} // namespace lowbit
