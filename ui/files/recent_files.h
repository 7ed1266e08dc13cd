#pragma once

#include <QMenu>

#include <vector>

namespace lowbit {

struct RecentFile {
    QString path;
    /// What the file holds, such as "7 puzzles".
    QString summary;
};

/// The menu of the files that were opened or saved most recently, in any window.
class RecentFiles : public QMenu {
    Q_OBJECT

public:
    explicit RecentFiles(QWidget* parent);

    static void add(const QString& path);
    /// Returns the recent files that still exist, newest first. It reads each small file to write
    /// the summary, which can be slow, so call it on a background thread.
    static std::vector<RecentFile> describeAll();

signals:
    void chosen(const QString& path);

private:
    void fill();
    static QString summaryOf(const QString& path);
};

} // namespace lowbit
