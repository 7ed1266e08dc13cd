#pragma once

#include <QMainWindow>

#include <memory>

namespace lowbit {

class Workbench;

/// The frame around a workbench: its title, drops, closing and remembered size.
class MainWindow : public QMainWindow {
    Q_OBJECT

public:
    MainWindow();
    Q_DISABLE_COPY_MOVE(MainWindow)
    ~MainWindow() override;

    void open(const QString& path);
    /// For a start with no file to open.
    void offerLastGame();

protected:
    void closeEvent(QCloseEvent* event) override;
    void dragEnterEvent(QDragEnterEvent* event) override;
    void dropEvent(QDropEvent* event) override;

private:
    void updateTitle();

    std::unique_ptr<Workbench> workbench_;
    bool confirming_ = false; ///< A close event is asking the workbench whether it may.
    bool mayClose_ = false;
};

} // namespace lowbit
