#include "ui/window/main_window.h"

#include "ui/window/menus.h"
#include "ui/window/status_line.h"

#include <QCloseEvent>
#include <QMimeData>
#include <QScreen>
#include <QSettings>
#include <QTimer>
#include <QUrl>

namespace lowbit {
namespace {

constexpr auto geometryKey = "window/geometry";

} // namespace

MainWindow::MainWindow() : bench_(*new Stage) {
    setCentralWidget(bench_.stage);
    setStatusBar(new StatusLine(bench_));
    new Menus(*this, bench_);
    setAcceptDrops(true);
    connect(&bench_.document, &Document::statusChanged, this, &MainWindow::updateTitle);
    updateTitle();

    if (!restoreGeometry(QSettings().value(geometryKey).toByteArray()))
        resize(QSize(1350, 860).boundedTo(screen()->availableSize() - QSize(10, 50)));
    bench_.stage->board().setFocus();
}

MainWindow::~MainWindow() {
    // The widgets refer to the workbench, so they go before it does.
    delete statusBar();
    delete centralWidget();
}

void MainWindow::updateTitle() {
    const Document& document = bench_.document;
    // Qt takes "[*]" for its own mark unless it is doubled.
    setWindowTitle(document.name().replace("[*]", "[*][*]") + "[*] – Lowbit");
    setWindowModified(document.isModified());
}

void MainWindow::closeEvent(QCloseEvent* event) {
    event->setAccepted(bench_.exporter.settle() && bench_.saver.settle());
    if (!event->isAccepted())
        return;
    bench_.journal.release();
    QSettings().setValue(geometryKey, saveGeometry());
}

void MainWindow::dragEnterEvent(QDragEnterEvent* event) {
    if (event->mimeData()->hasUrls() || event->mimeData()->hasText()) {
        event->setDropAction(Qt::CopyAction);
        event->accept();
    }
}

void MainWindow::dropEvent(QDropEvent* event) {
    // Taken after the drop has ended, so that a question does not hang the other program.
    const auto dropped = std::make_shared<QMimeData>();
    dropped->setUrls(event->mimeData()->urls());
    dropped->setText(event->mimeData()->text());
    QTimer::singleShot(0, this, [this, dropped] { bench_.opener.take(*dropped); });
    event->setDropAction(Qt::CopyAction);
    event->accept();
}

} // namespace lowbit
