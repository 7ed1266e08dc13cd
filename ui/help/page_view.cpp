#include "ui/help/page_view.h"

#include "ui/help/manual_search.h"
#include "ui/theme/fonts.h"
#include "ui/theme/theme.h"

#include <QAbstractTextDocumentLayout>
#include <QScrollBar>
#include <QTextBlock>
#include <QTextTable>

namespace lowbit {

PageView::PageView() {
    setFrameShape(NoFrame);
    setFont(scaledFont(font(), 1.05));
    connect(this, &QTextBrowser::sourceChanged, this, [this](const QUrl& page) {
        setExtraSelections({});
        typeset();
        if (page.hasFragment())
            scrollToSection(page.fragment());
    });
}

/// The manual's pictures are stored at twice their size, so that they are sharp on high-resolution
/// screens.
QVariant PageView::loadResource(int type, const QUrl& name) {
    QVariant resource = QTextBrowser::loadResource(type, name);
    if (type != QTextDocument::ImageResource)
        return resource;
    const QImage source = QImage::fromData(resource.toByteArray());
    QPixmap picture = QPixmap::fromImage(source.scaled(
        source.size() * devicePixelRatio() / 2, Qt::KeepAspectRatio, Qt::SmoothTransformation));
    picture.setDevicePixelRatio(devicePixelRatio());
    return picture;
}

void PageView::changeEvent(QEvent* event) {
    QTextBrowser::changeEvent(event);
    if (event->type() == QEvent::PaletteChange)
        typeset();
}

/// Adds margins and table borders. Qt cannot apply a style sheet to Markdown, and its default
/// layout leaves too little space.
void PageView::typeset() {
    QTextCursor batch(document());
    batch.beginEditBlock();
    document()->setDocumentMargin(22);
    for (QTextBlock block = document()->begin(); block.isValid(); block = block.next()) {
        QTextBlockFormat format = block.blockFormat();
        if (format.headingLevel() > 0) {
            format.setTopMargin(block == document()->begin() ? 0 : 20);
            format.setBottomMargin(6);
        } else if (format.hasProperty(QTextFormat::BlockCodeLanguage)) {
            format.setLeftMargin(20);
            format.setNonBreakableLines(false);
        }
        QTextCursor(block).setBlockFormat(format);
    }
    for (QTextFrame* frame : document()->rootFrame()->childFrames()) {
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

void PageView::scrollToSection(const QString& anchor) {
    const auto isWanted = [&](const QTextBlock& block) {
        return block.blockFormat().headingLevel() > 0 && anchorOf(block.text()) == anchor;
    };
    QTextBlock block = document()->begin();
    while (block.isValid() && !isWanted(block))
        block = block.next();
    const QAbstractTextDocumentLayout* layout = document()->documentLayout();
    layout->blockBoundingRect(document()->lastBlock()); // Makes Qt lay out the whole page now.
    verticalScrollBar()->setValue(qRound(layout->blockBoundingRect(block).top()) - 10);
}

void PageView::highlight(const QString& query) {
    QTextCharFormat format;
    format.setBackground(Theme::current().guessFill);
    QList<ExtraSelection> marks;
    for (const QString& word : query.split(u' ', Qt::SkipEmptyParts))
        for (QTextCursor found = document()->find(word); !found.isNull();
             found = document()->find(word, found))
            marks.append({found, format});
    setExtraSelections(marks);
}

} // namespace lowbit
