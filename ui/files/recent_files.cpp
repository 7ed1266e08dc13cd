#include "ui/files/recent_files.h"

#include "ui/jobs/settings.h"
#include "ui/parts/actions.h"

#include <QDir>
#include <QSettings>

namespace lowbit {
namespace {

constexpr auto recentKey = "files/recent";
constexpr qsizetype mostRecent = 8;

} // namespace

RecentFiles::RecentFiles(QWidget* parent) : QMenu(tr("Open &Recent"), parent) {
    connect(this, &QMenu::aboutToShow, this, &RecentFiles::fill);
}

void RecentFiles::add(const QString& path) {
    settingsPool().start([path] {
        QSettings settings;
        QStringList recent = settings.value(recentKey).toStringList();
        recent.removeAll(path);
        recent.prepend(path);
        settings.setValue(recentKey, recent.mid(0, mostRecent));
    });
}

void RecentFiles::fill() {
    clear();
    for (const QString& path : QSettings().value(recentKey).toStringList())
        addAction(asMenuText(QDir::toNativeSeparators(path)), this,
                  [this, path] { emit chosen(path); });
    if (isEmpty())
        addAction(tr("No recent files"))->setEnabled(false);
}

} // namespace lowbit
