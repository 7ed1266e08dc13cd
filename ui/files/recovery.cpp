#include "ui/files/recovery.h"

#include <QLocale>

namespace lowbit {

using Condition = RecoveredWork::Condition;

Recovery::Recovery(Document& document, Journal& journal, Saver& saver, Notifier& offers,
                   Notifier& notifier, QObject* parent)
    : QObject(parent), document_(&document), journal_(&journal), saver_(&saver), offers_(&offers),
      notifier_(&notifier) {
    search_.start([](const Cancelled&) { return AbandonedJournal::all(); },
                  [this](const std::vector<AbandonedJournal>& journals) {
                      busy_ = false;
                      waiting_ = {journals.begin(), journals.end()};
                      offer();
                  });
}

void Recovery::offer() {
    if (waiting_.isEmpty()) {
        offers_->clear();
        return;
    }
    const AbandonedJournal& journal = waiting_.constFirst();
    QString text = tr("Lowbit ended with unsaved work on %1 (%2).")
                       .arg(journal.name, QLocale().toString(journal.when, QLocale::ShortFormat));
    if (waiting_.size() > 1)
        text += ' ' + tr("More to offer after this: %1.").arg(waiting_.size() - 1);
    offers_->inform(text, {{tr("&Restore"), [this] { unlessPending(&Recovery::restore); }},
                           {tr("Discard"), [this] { unlessPending(&Recovery::discard); }}});
}

void Recovery::unlessPending(void (Recovery::*choice)()) {
    pending_.expired() ? (this->*choice)() : offer();
}

void Recovery::offerNext() {
    waiting_.removeFirst();
    offer();
}

void Recovery::restore() {
    busy_ = true;
    job_.start(
        [folder = waiting_.constFirst().folder](const Cancelled& cancelled) {
            const std::optional<ClaimedJournal> claim = ClaimedJournal::claim(folder);
            return claim ? Outcome{claim, RecoveredWork::from(folder, cancelled)} : Outcome{};
        },
        [this](const Outcome& outcome) {
            busy_ = false;
            if (!outcome.claim) {
                reportTaken();
            } else if (outcome.work.condition == Condition::Lost) {
                offers_->warn(tr("The journal of %1 is damaged, and no puzzle in it is whole.")
                                  .arg(waiting_.constFirst().name),
                              {{tr("Discard"), [this] { discard(); }}});
            } else {
                pending_ = outcome.claim->lock;
                offer(); // It stands, should the person cancel.
                saver_->confirmDiscard(
                    [this, claim = *outcome.claim, work = outcome.work] { install(claim, work); });
            }
        });
}

void Recovery::install(const ClaimedJournal& claim, const RecoveredWork& work) {
    pending_.reset();
    const QString name = work.contents.name();
    Contents contents = work.contents;
    if (work.condition == Condition::Salvaged)
        contents.storage.name = tr("%1 (salvaged)").arg(name);
    document_->replace(contents, {});
    document_->undoStack().clear(); // One undo must not throw recovered work away.
    journal_->takeOver(claim);
    offerNext();
    emit restored();
    if (work.condition == Condition::Mended)
        notifier_->inform(tr("The journal was damaged, but %1 itself had the missing part. All "
                             "your work is back.")
                              .arg(name));
    if (work.condition == Condition::Salvaged)
        notifier_->warn(tr("The journal of %1 is damaged. This is what was whole, as a new "
                           "document, so that saving it replaces nothing.")
                            .arg(name));
}

void Recovery::discard() {
    busy_ = true;
    job_.start(
        [folder = waiting_.constFirst().folder](const Cancelled&) {
            const std::optional<ClaimedJournal> claim = ClaimedJournal::claim(folder);
            if (claim)
                claim->remove();
            return Outcome{claim};
        },
        [this](const Outcome& outcome) {
            busy_ = false;
            outcome.claim ? offerNext() : reportTaken();
        });
}

void Recovery::reportTaken() {
    notifier_->warn(
        tr("Another window has taken the unsaved work on %1.").arg(waiting_.constFirst().name));
    offerNext();
}

} // namespace lowbit
