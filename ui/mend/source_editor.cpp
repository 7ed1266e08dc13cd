#include "ui/mend/source_editor.h"

#include "ui/parts/widgets.h"
#include "ui/theme/fonts.h"
#include "ui/theme/theme.h"

#include <QPainter>
#include <QTextBlock>

namespace lowbit {

SourceEditor::SourceEditor(const QString& text) {
    setFont(codeFont(font()));
    setAccessibleName(tr("The text"));
    setTabChangesFocus(true);
    setLineWrapMode(NoWrap);
    setPlainText(text);
    setViewportMargins(digitsWide(*this, 13), 0, 0, 0);
    margin_->installEventFilter(this);
    connect(this, &QPlainTextEdit::updateRequest, margin_, qOverload<>(&QWidget::update));
}

void SourceEditor::setPreview(const ReadPreview& preview) {
    roles_ = preview.roles;
    faulty_ = preview.faulty;
    QList<QTextEdit::ExtraSelection> marks;
    for (LineNumber line = faulty_.first;
         line > 0 && line <= std::min(faulty_.last, faulty_.first + 100); ++line) {
        QTextEdit::ExtraSelection mark{
            QTextCursor(document()->findBlockByNumber(static_cast<int>(line - 1))), {}};
        mark.cursor.movePosition(QTextCursor::EndOfBlock, QTextCursor::KeepAnchor);
        mark.format.setBackground(Theme::current().dangerFill);
        marks << mark;
    }
    setExtraSelections(marks);
    margin_->update();
}

void SourceEditor::goToFault(const QString& faultyText) {
    if (const QTextBlock block = document()->findBlockByNumber(static_cast<int>(faulty_.first - 1));
        block.isValid()) {
        setTextCursor(QTextCursor(block));
        if (!faultyText.isEmpty() && block.text().contains(faultyText))
            find(faultyText, QTextDocument::FindCaseSensitively);
        centerCursor();
    }
}

QString SourceEditor::nameOf(LineRole role) {
    return std::array{QString(),     tr("comment"), tr("text"),   tr("border"),
                      tr("labels"),  tr("row"),     tr("puzzle"), tr("solution"),
                      tr("section"), tr("code"),    tr("the end")}
        .at(static_cast<std::size_t>(role));
}

void SourceEditor::resizeEvent(QResizeEvent* event) {
    QPlainTextEdit::resizeEvent(event);
    margin_->setGeometry(
        {contentsRect().topLeft(), QSize(viewportMargins().left(), contentsRect().height())});
}

bool SourceEditor::eventFilter(QObject* watched, QEvent* event) {
    if (watched == margin_ && event->type() == QEvent::Paint)
        paintMargin();
    return QPlainTextEdit::eventFilter(watched, event);
}

void SourceEditor::paintMargin() {
    const Theme& theme = Theme::current();
    QPainter painter(margin_);
    painter.fillRect(margin_->rect(), theme.shade);
    painter.setFont(scaledFont(font(), 0.85));
    for (QTextBlock block = firstVisibleBlock(); block.isValid(); block = block.next()) {
        const qreal top = blockBoundingGeometry(block).translated(contentOffset()).top();
        if (top > margin_->height())
            break;
        const auto index = static_cast<std::size_t>(block.blockNumber());
        const bool isFaulty =
            block.blockNumber() + 1 >= faulty_.first && block.blockNumber() < faulty_.last;
        const QRectF line(6, top, margin_->width() - 12, fontMetrics().height());
        painter.setPen(isFaulty ? theme.danger : theme.muted);
        painter.drawText(line, Qt::AlignVCenter, QString::number(index + 1));
        painter.drawText(line, Qt::AlignVCenter | Qt::AlignRight,
                         (isFaulty ? "✗ " : "") +
                             (index < roles_.size() ? nameOf(roles_[index]) : QString()));
    }
}

} // namespace lowbit
