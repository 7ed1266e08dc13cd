#include "ui/window/main_window.h"

#include "ui/theme/appearance.h"
#include "ui/window/double_click_guard.h"
#include "ui/window/workbench.h"

#include <QCloseEvent>
#include <QGuiApplication>
#include <QMimeData>
#include <QScreen>
#include <QSettings>
#include <QStatusBar>
#include <QTimer>
#include <QUrl>

namespace lowbit {
namespace {

constexpr auto geometryKey = "window/geometry";

void fitToScreen(QWidget& window) {
    constexpr QSize wanted(1580, 860);
    // On Wayland (a Linux display system), Qt cannot tell how much of the screen the desktop's task
    // bars take. On a screen with little height, only a maximised window is sure not to overlap
    // these bars.
    const bool panelsUnknown = QGuiApplication::platformName().startsWith(u"wayland");
    const QSize room = window.screen()->availableSize() - QSize(10, panelsUnknown ? 120 : 50);
    window.resize(wanted.boundedTo(room));
    if (panelsUnknown && room.height() < wanted.height())
        window.setWindowState(Qt::WindowMaximized);
}

} // namespace

MainWindow::MainWindow() : workbench_(std::make_unique<Workbench>(*this)) {
    applyStyleSheet(*this);
    new DoubleClickGuard(*this);
    setAcceptDrops(true);
    connect(&workbench_->document(), &Document::statusChanged, this, &MainWindow::updateTitle);
    updateTitle();

    if (!restoreGeometry(QSettings().value(geometryKey).toByteArray()))
        fitToScreen(*this);
}

MainWindow::~MainWindow() {
    // The widgets refer to the workbench, so they are deleted before the workbench.
    delete statusBar();
    delete centralWidget();
}

void MainWindow::open(const QString& path) {
    workbench_->open(path);
}

void MainWindow::offerLastGame() {
    workbench_->offerLastGame();
}

void MainWindow::updateTitle() {
    const Document& document = workbench_->document();
    // Qt replaces "[*]" with the mark for unsaved work, so any "[*]" in a file's name must be
    // doubled.
    setWindowTitle(document.name().replace("[*]", "[*][*]") + "[*] – Lowbit");
    setWindowModified(document.isModified());
}

void MainWindow::closeEvent(QCloseEvent* event) {
    if (!mayClose_) {
        // confirmClose() may ask the user about unsaved work. If it has nothing to ask, the
        // callback runs at once, and this event is accepted. Otherwise this event is ignored, and
        // the callback closes the window after the user has answered.
        confirming_ = true;
        workbench_->confirmClose([this] {
            mayClose_ = true;
            if (!confirming_)
                close();
        });
        confirming_ = false;
    }
    event->setAccepted(std::exchange(mayClose_, false));
    if (event->isAccepted())
        QSettings().setValue(geometryKey, saveGeometry());
}

void MainWindow::dragEnterEvent(QDragEnterEvent* event) {
    if (event->mimeData()->hasUrls() || event->mimeData()->hasText() ||
        event->mimeData()->hasImage()) {
        event->setDropAction(Qt::CopyAction);
        event->accept();
    }
}

void MainWindow::dropEvent(QDropEvent* event) {
    // The data is copied, and opened after the drop has ended. Opening may ask a question, and the
    // program that the data came from would hang until the question was answered.
    const auto dropped = std::make_shared<QMimeData>();
    dropped->setUrls(event->mimeData()->urls());
    dropped->setText(event->mimeData()->text());
    if (event->mimeData()->hasImage())
        dropped->setImageData(event->mimeData()->imageData());
    QTimer::singleShot(0, this, [this, dropped] { workbench_->openDropped(*dropped); });
    event->setDropAction(Qt::CopyAction);
    event->accept();
}

} // namespace lowbit
