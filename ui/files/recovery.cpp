#include "ui/files/recovery.h"

#include <QLocale>

namespace lowbit {

using Condition = RecoveredWork::Condition;

Recovery::Recovery(Document& document, Journal& journal, Saver& saver, Notifier& offers,
                   Notifier& notifier, QObject* parent)
    : QObject(parent), document_(&document), journal_(&journal), saver_(&saver), offers_(&offers),
      notifier_(&notifier) {
    connect(&searchTimer_, &QTimer::timeout, this, &Recovery::search);
    searchTimer_.start(lockLifetime / 4);
    search();
}

void Recovery::search() {
    searching_ = true;
    search_.start(
        [](const Cancelled&) { return AbandonedJournal::all(); },
        [this](const std::vector<AbandonedJournal>& journals) {
            searching_ = false;
            journals_ = journals;
            std::erase_if(journals_, [this](const AbandonedJournal& journal) {
                return journal.folder == journal_->folder();
            });
            const qsizetype before = waiting_.size();
            for (const AbandonedJournal& journal : journals_)
                if (!journal.isDiscarded &&
                    std::ranges::count(waiting_, journal.folder, &AbandonedJournal::folder) == 0)
                    waiting_ << journal;
            if (waiting_.size() > before)
                offer();
        });
}

void Recovery::offer() {
    if (waiting_.isEmpty()) {
        offers_->clear();
        return;
    }
    const AbandonedJournal journal = waiting_.constFirst();
    QString text = tr("Lowbit ended with unsaved work on %1 (%2).")
                       .arg(journal.name, QLocale().toString(journal.when, QLocale::ShortFormat));
    if (waiting_.size() > 1)
        text += ' ' + tr("Other documents with unsaved work: %1.").arg(waiting_.size() - 1);
    offers_->inform(text, {{tr("&Restore"), [=, this] { restore(journal); }},
                           {tr("Discard"), [=, this] { discard(journal); }}});
}

void Recovery::stopOffering(const JournalFolder& folder) {
    waiting_.removeIf([&](const AbandonedJournal& journal) { return journal.folder == folder; });
    offer();
    search();
}

bool Recovery::canStart() {
    const bool isFree = !working_ && pendingRestore_.expired();
    if (!isFree)
        offer();
    return isFree;
}

void Recovery::restore(const AbandonedJournal& journal) {
    if (!canStart())
        return;
    working_ = true;
    restoring_.start(
        [folder = journal.folder](const Cancelled& cancelled) {
            const std::optional<ClaimedJournal> claim = ClaimedJournal::claim(folder);
            return claim ? Restoration{claim, RecoveredWork::from(folder, cancelled)}
                         : Restoration{};
        },
        [this, journal](const Restoration& found) {
            working_ = false;
            if (!found.claim) {
                reportTaken(journal);
            } else if (found.work.condition == Condition::Lost) {
                offers_->warn(tr("The journal of %1 is damaged, and no puzzle in it is whole.")
                                  .arg(journal.name),
                              {{tr("Discard"), [=, this] { discard(journal); }}});
            } else {
                pendingRestore_ = found.claim->lock;
                offer(); // The offer stays visible in case the user cancels.
                saver_->confirmDiscard(
                    [this, claim = *found.claim, work = found.work] { install(claim, work); });
            }
        });
}

void Recovery::install(const ClaimedJournal& claim, const RecoveredWork& work) {
    pendingRestore_.reset();
    const QString name = work.contents.name();
    Contents contents = work.contents;
    if (work.condition == Condition::Salvaged)
        contents.storage.name = tr("%1 (salvaged)").arg(name);
    document_->replace(contents, {});
    // Otherwise the command Undo would remove the recovered work again.
    document_->undoStack().clear();
    journal_->takeOver(claim);
    stopOffering(claim.folder);
    emit restored();
    if (work.condition == Condition::Repaired)
        notifier_->inform(tr("The journal was damaged, but %1 itself had the missing part. All "
                             "your work is back.")
                              .arg(name));
    if (work.condition == Condition::Salvaged)
        notifier_->warn(tr("The journal of %1 is damaged. This is what was whole, as a new "
                           "document, so that saving it replaces nothing.")
                            .arg(name));
}

void Recovery::discard(const AbandonedJournal& journal) {
    if (!canStart())
        return;
    working_ = true;
    discarding_.start(
        [folder = journal.folder](const Cancelled&) {
            const std::optional<ClaimedJournal> claim = ClaimedJournal::claim(folder);
            return claim ? Discarding{.error = folder.markDiscarded()}
                         : Discarding{.wasTaken = true};
        },
        [this, journal](const Discarding& outcome) {
            working_ = false;
            if (outcome.wasTaken) {
                reportTaken(journal);
            } else if (outcome.error) {
                notifier_->warn(*outcome.error);
                offer();
            } else {
                notifier_->inform(
                    tr("Discarded the work on %1. For %2 days, File > Restore Unsaved Work can "
                       "bring it back.")
                        .arg(journal.name, QString::number(daysDiscardedWorkIsKept)),
                    {{tr("&Bring It Back"), [=, this] { restore(journal); }}});
                stopOffering(journal.folder);
            }
        });
}

void Recovery::reportTaken(const AbandonedJournal& journal) {
    notifier_->warn(tr("Another window has taken the unsaved work on %1.").arg(journal.name));
    stopOffering(journal.folder);
}

} // namespace lowbit
