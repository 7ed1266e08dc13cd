#include "ui/files/recovery.h"

#include <QLocale>

namespace lowbit {

Recovery::Recovery(Journal& journal, Loader& loader, Saver& saver, Banner& banner)
    : journal_(&journal), loader_(&loader), saver_(&saver), banner_(&banner),
      orphans_(Journal::orphans()) {
    connect(journal_, &Journal::failed, this,
            [this](const QString& message) { banner_->warn(message); });
    offerNext();
}

void Recovery::offerNext() {
    if (orphans_.empty())
        return;
    const Orphan orphan = orphans_.front();
    const QString name =
        orphan.source.name.isEmpty() ? Document::tr("Untitled") : orphan.source.name;
    const auto discard = [this, orphan] {
        Journal::discard(orphan);
        orphans_.erase(orphans_.begin());
        offerNext();
    };
    banner_->inform(
        tr("Lowbit ended with unsaved work on %1 (%2).")
            .arg(name, QLocale().toString(orphan.when, QLocale::ShortFormat)),
        {{tr("Restore"), [this, orphan] { restore(orphan); }}, {tr("Discard"), discard}});
}

void Recovery::restore(const Orphan& orphan) {
    if (!saver_->settle()) {
        offerNext();
        return;
    }
    loader_->restore(orphan, [this, orphan] {
        journal_->takeOver(orphan);
        orphans_.erase(orphans_.begin());
        offerNext();
    });
}

} // namespace lowbit
