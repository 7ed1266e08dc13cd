#pragma once

#include "ui/window/workbench.h"

#include <QMainWindow>

namespace lowbit {

/// The frame around a workbench: its title, drops, closing and remembered size.
class MainWindow : public QMainWindow {
    Q_OBJECT

public:
    MainWindow();
    Q_DISABLE_COPY_MOVE(MainWindow)
    ~MainWindow() override;

    Workbench& bench() { return bench_; }

protected:
    void closeEvent(QCloseEvent* event) override;
    void dragEnterEvent(QDragEnterEvent* event) override;
    void dropEvent(QDropEvent* event) override;

private:
    void updateTitle();

    Workbench bench_;
};

} // namespace lowbit
