#pragma once

#include "ui/files/saver.h"
#include "ui/journal/journal.h"

namespace lowbit {

/// Offers back, one at a time, the work that crashed or killed windows left behind.
class Recovery : public QObject {
    Q_OBJECT

public:
    /// The offers have a notifier of their own, so that no passing message displaces one.
    Recovery(Document& document, Journal& journal, Saver& saver, Notifier& offers,
             Notifier& notifier, QObject* parent = nullptr);

    /// Whether it is reading or removing journals.
    bool isBusy() const { return busy_; }

signals:
    void restored();

private:
    struct Outcome {
        std::optional<ClaimedJournal> claim{}; ///< None if another window has taken the journal.
        RecoveredWork work{};
    };

    void offer();
    void offerNext();
    void restore();
    void discard();
    void install(const ClaimedJournal& claim, const RecoveredWork& work);
    void reportTaken();
    void unlessPending(void (Recovery::*choice)());

    Document* document_;
    Journal* journal_;
    Saver* saver_;
    Notifier* offers_;
    Notifier* notifier_;
    QList<AbandonedJournal> waiting_;  ///< The first is on offer.
    std::weak_ptr<QLockFile> pending_; ///< Of a restore that waits for a save or an answer.
    bool busy_ = true;
    Job<std::vector<AbandonedJournal>> search_;
    Job<Outcome> job_;
};

} // namespace lowbit
