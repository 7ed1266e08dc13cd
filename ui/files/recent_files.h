#pragma once

#include <QMenu>

namespace lowbit {

/// The menu of the files that were opened or saved most recently, in any window.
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
