#include "ui/files/recovery_menu.h"

#include "ui/parts/actions.h"

#include <QLocale>

namespace lowbit {

RecoveryMenu::RecoveryMenu(Recovery& recovery, QWidget* parent)
    : QMenu(tr("Restore &Unsaved Work"), parent), recovery_(&recovery) {
    connect(this, &QMenu::aboutToShow, this, &RecoveryMenu::fill);
}

void RecoveryMenu::fill() {
    clear();
    for (const AbandonedJournal& journal : recovery_->journals())
        addAction((journal.isDiscarded ? tr("%1 (%2, discarded)") : tr("%1 (%2)"))
                      .arg(asMenuText(journal.name),
                           QLocale().toString(journal.when, QLocale::ShortFormat)),
                  this, [this, journal] { recovery_->restore(journal); });
    if (isEmpty())
        addAction(tr("Nothing to restore"))->setEnabled(false);
}

} // namespace lowbit
