#include "ui/help/manual_window.h"

#include "ui/help/page_view.h"
#include "ui/parts/actions.h"
#include "ui/parts/widgets.h"

namespace lowbit {

ManualWindow::ManualWindow(QWidget* window) : QDialog(window), browser_(new PageView) {
    setWindowTitle(tr("Lowbit Manual"));
    // The manual opens over the panel, so that the board stays visible.
    QRect place = window->geometry().marginsRemoved({0, 60, 20, 20});
    place.setLeft(place.right() - std::min(digitsWide(*this, 72), place.width()));
    setGeometry(place);

    QAction* back =
        makeAction(this, tr("Back"), QKeySequence::Back, [this] { browser_->backward(); });
    QAction* contents = makeAction(this, tr("Contents"), Qt::ALT | Qt::Key_Home,
                                   [this] { browser_->setSource(QUrl("qrc:/manual/index.md")); });
    back->setEnabled(false);
    connect(browser_, &QTextBrowser::backwardAvailable, back, &QAction::setEnabled);
    auto* column = new QVBoxLayout(this);
    column->addLayout(makeRow({makeButton(back), makeButton(contents), nullptr}));
    column->addWidget(browser_);
}

void ManualWindow::showPage(QWidget* window, const QString& page, const QString& anchor) {
    auto* manual = window->findChild<ManualWindow*>();
    if (manual == nullptr)
        manual = new ManualWindow(window);
    manual->show();
    manual->activateWindow();
    manual->browser_->setFocus();
    manual->browser_->setSource(QUrl("qrc:/manual/" + page + ".md"));
    if (!anchor.isEmpty())
        manual->browser_->scrollToSection(anchor);
}

} // namespace lowbit
