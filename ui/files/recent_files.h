#pragma once

#include <QMenu>

namespace lowbit {

/// The menu of the files that were last opened or saved, by any window.
class RecentFiles : public QMenu {
    Q_OBJECT

public:
    explicit RecentFiles(QWidget* parent);

    static void add(const QString& path);

signals:
    void chosen(const QString& path);

private:
    void fill();
};

} // namespace lowbit
