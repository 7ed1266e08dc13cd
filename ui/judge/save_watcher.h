#pragma once

#include <QFileSystemWatcher>
#include <QSet>
#include <QTimer>

namespace lowbit {

/// Notices when an editor may have saved one of some files.
///
/// Many editors save by writing a new file and renaming it. The system then stops reporting on the
/// old file, so this class also watches the folder of each file.
class SaveWatcher : public QObject {
    Q_OBJECT

public:
    explicit SaveWatcher(QObject* parent);

    /// Replaces the watched files. The paths must be absolute.
    void watch(const QStringList& files);

signals:
    /// The file may be unchanged, so the receiver must compare its text.
    void touched(const QString& file);

private:
    void report();

    QStringList files_;
    QSet<QString> changed_; ///< The files and folders that have changed since the last report.
    std::unique_ptr<QFileSystemWatcher> watcher_;
    QTimer delay_; ///< One save may make several changes. This timer waits for the last change.
};

} // namespace lowbit
