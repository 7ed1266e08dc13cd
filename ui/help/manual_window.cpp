#include "ui/help/manual_window.h"

#include "ui/parts/actions.h"
#include "ui/parts/widgets.h"
#include "ui/theme/fonts.h"
#include "ui/theme/theme.h"

#include <QAbstractTextDocumentLayout>
#include <QRegularExpression>
#include <QScrollBar>
#include <QTextBlock>
#include <QTextBrowser>
#include <QTextTable>

namespace lowbit {

ManualWindow::ManualWindow(QWidget* window) : QDialog(window), browser_(new QTextBrowser) {
    setWindowTitle(tr("Lowbit Manual"));
    resize(QSize(820, 760).boundedTo(window->size()));
    browser_->setFrameShape(QFrame::NoFrame);
    browser_->setFont(scaledFont(font(), 1.05));
    connect(browser_, &QTextBrowser::sourceChanged, this, &ManualWindow::typeset);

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

void ManualWindow::showPage(QWidget* window, const QString& page, const QString& keyword) {
    auto* manual = window->findChild<ManualWindow*>();
    if (manual == nullptr)
        manual = new ManualWindow(window);
    manual->show();
    manual->activateWindow();
    manual->browser_->setFocus();
    manual->browser_->setSource(QUrl("qrc:/manual/" + page + ".md"));
    if (!keyword.isEmpty())
        manual->scrollToSectionWith(keyword);
}

/// Qt's Markdown has no style sheet, and comes out cramped.
void ManualWindow::typeset() {
    QTextDocument* document = browser_->document();
    QTextCursor batch(document);
    batch.beginEditBlock();
    document->setDocumentMargin(22);
    for (QTextBlock block = document->begin(); block.isValid(); block = block.next()) {
        QTextBlockFormat format = block.blockFormat();
        if (format.headingLevel() > 0) {
            format.setTopMargin(block == document->begin() ? 0 : 20);
            format.setBottomMargin(6);
        } else if (format.hasProperty(QTextFormat::BlockCodeLanguage)) {
            format.setLeftMargin(20);
        }
        QTextCursor(block).setBlockFormat(format);
    }
    for (QTextFrame* frame : document->rootFrame()->childFrames()) {
        if (auto* table = qobject_cast<QTextTable*>(frame)) {
            QTextTableFormat format = table->format();
            format.setBorderCollapse(true);
            format.setBorderBrush(Theme::current().hairline);
            format.setCellPadding(5);
            format.setTopMargin(8);
            format.setBottomMargin(8);
            table->setFormat(format);
        }
    }
    batch.endEditBlock();
}

void ManualWindow::scrollToSectionWith(const QString& keyword) {
    const QTextDocument* document = browser_->document();
    const QRegularExpression wholeWord("(?<![\\w-])" + QRegularExpression::escape(keyword) +
                                       "(?![\\w-])");
    QTextBlock block = document->find(wholeWord, 0, QTextDocument::FindCaseSensitively).block();
    while (block.isValid() && block.blockFormat().headingLevel() == 0)
        block = block.previous();
    document->documentLayout()->blockBoundingRect(
        document->lastBlock()); // Lays the whole page out.
    browser_->verticalScrollBar()->setValue(
        qRound(document->documentLayout()->blockBoundingRect(block).top()) - 10);
}

} // namespace lowbit
