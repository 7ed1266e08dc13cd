#include "ui/judge/save_watcher.h"

#include <QFileInfo>

namespace lowbit {

SaveWatcher::SaveWatcher(QObject* parent) : QObject(parent) {
    delay_.setSingleShot(true);
    delay_.setInterval(std::chrono::milliseconds(200));
    connect(&delay_, &QTimer::timeout, this, &SaveWatcher::report);
}

void SaveWatcher::watch(const QStringList& files) {
    files_ = files;
    changed_.clear();
    watcher_.reset();
    if (files.isEmpty())
        return;
    QStringList paths = files;
    for (const QString& file : files)
        paths << QFileInfo(file).path();
    paths.removeDuplicates();
    watcher_ = std::make_unique<QFileSystemWatcher>(paths);
    for (const auto signal :
         {&QFileSystemWatcher::fileChanged, &QFileSystemWatcher::directoryChanged})
        connect(watcher_.get(), signal, this, [this](const QString& path) {
            // Another program may change the folder all the time, so a change of the folder does
            // not restart the timer.
            if (files_.contains(path) || !delay_.isActive())
                delay_.start();
            changed_ << path;
        });
}

void SaveWatcher::report() {
    const QSet<QString> changed = std::exchange(changed_, {});
    for (const QString& file : QStringList(files_)) {
        if (!changed.contains(file) && !changed.contains(QFileInfo(file).path()))
            continue;
        if (QFileInfo::exists(file))
            watcher_->addPath(file);
        emit touched(file);
    }
}

} // namespace lowbit
