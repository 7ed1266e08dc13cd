#pragma once

#include <QMainWindow>

#include <memory>

namespace lowbit {

class Workbench;

/// The top-level window. It handles the title, dropped files, closing and the remembered size.
/// Everything inside it is made by Workbench.
class MainWindow : public QMainWindow {
    Q_OBJECT

public:
    MainWindow();
    Q_DISABLE_COPY_MOVE(MainWindow)
    ~MainWindow() override;

    void open(const QString& path);
    /// Offers to continue the last game. Call it when Lowbit starts with no file to open.
    void offerLastGame();

protected:
    void closeEvent(QCloseEvent* event) override;
    void dragEnterEvent(QDragEnterEvent* event) override;
    void dropEvent(QDropEvent* event) override;

private:
    void updateTitle();

    std::unique_ptr<Workbench> workbench_;
    bool confirming_ = false; ///< True while closeEvent() is calling Workbench::confirmClose().
    bool mayClose_ = false;
};

} // namespace lowbit
