#include "ui/source/source_view.h"

#include "ui/parts/widgets.h"
#include "ui/theme/fonts.h"

#include <QPainter>
#include <QScrollBar>
#include <QTextBlock>

namespace lowbit {
namespace {

SourceLine lineOf(const QTextBlock& block) {
    return static_cast<SourceLine>(block.blockNumber() + 1);
}

} // namespace

SourceView::SourceView() : TextPane(tr("Your source")) {
    setLineWrapMode(NoWrap);
    setFocusPolicy(Qt::StrongFocus);
    gutter_->installEventFilter(this);
    connect(this, &QPlainTextEdit::updateRequest, gutter_, qOverload<>(&QWidget::update));
}

void SourceView::setSource(const Source& source) {
    const Source before = std::exchange(source_, source);
    if (before.text == source.text && before.language == source.language)
        return;
    const int top = before.path == source.path ? verticalScrollBar()->value() : 0;
    delete std::exchange(highlighter_, nullptr);
    setPlainText(source.text.endsWith(u'\n') ? source.text.chopped(1) : source.text);
    revealed_ = 0;
    colourText();
    placeGutter();
    verticalScrollBar()->setValue(top);
}

void SourceView::setMarks(const SourceMarks& marks) {
    if (std::exchange(marks_, marks) != marks)
        colourLines();
}

void SourceView::reveal(SourceLine line) {
    revealed_ = line;
    const QTextBlock block = blockOf(line);
    if (!block.isValid())
        return;
    setAccessibleDescription(tr("Line %1: %2").arg(line).arg(block.text().trimmed()));
    if (!isVisible())
        return;
    const int rows = viewport()->height() / qCeil(blockBoundingRect(block).height());
    const int row = block.blockNumber() - verticalScrollBar()->value();
    if (row < 1 || row >= rows - 1)
        verticalScrollBar()->setValue(block.blockNumber() - rows / 2);
}

QTextBlock SourceView::blockOf(SourceLine line) const {
    return line == 0 ? QTextBlock() : document()->findBlockByNumber(static_cast<int>(line) - 1);
}

std::optional<QColor> SourceView::backgroundOf(SourceLine line, const Theme& theme) const {
    const auto faulty = std::ranges::find(marks_.faulty, line);
    if (faulty != marks_.faulty.end() && faulty == marks_.faulty.begin())
        return theme.dangerFill;
    if (line == marks_.current)
        return theme.guessFill;
    if (faulty != marks_.faulty.end())
        return blend(theme.paper, theme.dangerFill, 0.4);
    return std::nullopt;
}

void SourceView::colourText() {
    delete highlighter_;
    highlighter_ = new SourceHighlighter(document(), source_.language, Theme::current());
    colourLines();
}

void SourceView::colourLines() {
    std::vector<SourceLine> lines = marks_.faulty;
    lines.push_back(marks_.current);
    QList<QTextEdit::ExtraSelection> selections;
    for (const SourceLine line : lines) {
        const std::optional<QColor> background = backgroundOf(line, Theme::current());
        if (!blockOf(line).isValid() || !background)
            continue;
        selections << QTextEdit::ExtraSelection{QTextCursor(blockOf(line)), {}};
        selections.last().format.setBackground(*background);
        selections.last().format.setProperty(QTextFormat::FullWidthSelection, true);
    }
    setExtraSelections(selections);
    gutter_->update();
}

/// Makes the font a little smaller in a narrow view, so that more of each line is visible.
void SourceView::fitFont() {
    constexpr int wantedColumns = 90;
    const QFont normal = codeFont(parentWidget()->font());
    const qreal fitting = width() / (wantedColumns * QFontMetricsF(normal).horizontalAdvance(u'0'));
    setFont(scaledFont(normal, std::clamp(fitting, 0.9, 1.1)));
}

void SourceView::placeGutter() {
    const int digits = std::max(2, static_cast<int>(QString::number(blockCount()).size()));
    const int width = digitsWide(*this, digits + 3) + 4;
    setViewportMargins(width, 0, 0, 0);
    gutter_->setGeometry(0, 0, width, viewport()->height());
    setTabStopDistance(digitsWide(*this, 4));
}

void SourceView::paintGutter() {
    QPainter painter(gutter_);
    painter.setRenderHint(QPainter::Antialiasing);
    for (QTextBlock block = firstVisibleBlock(); block.isValid(); block = block.next()) {
        const qreal top = blockBoundingGeometry(block).translated(contentOffset()).top();
        if (top > gutter_->height())
            return;
        const qreal height = block.layout()->boundingRect().height();
        paintMarks(painter, QRectF(0, top, gutter_->width(), height), lineOf(block));
    }
}

/// Paints one row of the gutter. From left to right, the row has a circle for a breakpoint, the
/// line's number, and an arrow for the current line or a cross for a faulty line.
void SourceView::paintMarks(QPainter& painter, const QRectF& row, SourceLine line) const {
    const Theme& theme = Theme::current();
    const qreal unit = digitsWide(*this, 1);
    const bool isFaulty = std::ranges::count(marks_.faulty, line) > 0;
    if (const std::optional<QColor> background = backgroundOf(line, theme))
        painter.fillRect(row, *background);
    if (marks_.breakable.contains(line)) {
        const bool isSet = marks_.breakpoints.contains(line);
        painter.setPen(isSet ? theme.danger : theme.muted);
        painter.setBrush(isSet ? QBrush(theme.danger) : QBrush());
        painter.drawEllipse(QPointF(0.8 * unit, row.center().y()), 0.48 * unit, 0.48 * unit);
    }
    painter.setPen(isFaulty ? theme.danger : theme.muted);
    painter.drawText(row.adjusted(0, 0, -1.8 * unit, 0), Qt::AlignRight | Qt::AlignVCenter,
                     QString::number(line));

    const QPointF centre(row.right() - 0.8 * unit, row.center().y());
    const QPointF down(0.45 * unit, 0.45 * unit);
    const QPointF up(0.45 * unit, -0.45 * unit);
    if (line == marks_.current) {
        painter.setPen(theme.guess);
        painter.setBrush(theme.guess);
        painter.drawPolygon(QPolygonF({centre - down, centre - up, centre + QPointF(up.x(), 0)}));
    } else if (isFaulty) {
        painter.setPen(QPen(theme.danger, line == marks_.faulty.front() ? 2 : 1));
        painter.drawLines(
            QList<QLineF>{{centre - down, centre + down}, {centre - up, centre + up}});
    }
}

Drawing SourceView::drawing() const {
    constexpr SourceLine linesAround = 30;
    const auto page = std::make_shared<QTextDocument>();
    page->setDefaultFont(font());
    page->setDefaultTextOption(document()->defaultTextOption());
    QTextCursor cursor(page.get());
    QTextCharFormat ink;
    ink.setForeground(Theme::light().ink);
    const SourceLine first = std::max(revealed_, linesAround + 1) - linesAround;
    for (SourceLine line = first; line <= first + 2 * linesAround && blockOf(line).isValid();
         ++line) {
        if (line > first)
            cursor.insertBlock();
        QTextBlockFormat format;
        format.setBackground(backgroundOf(line, Theme::light()).value_or(Qt::transparent));
        cursor.setBlockFormat(format);
        constexpr qsizetype longestDrawnLine = 160;
        cursor.insertText(
            QString("%1  %2").arg(line, 4).arg(blockOf(line).text().left(longestDrawnLine)), ink);
    }
    (new SourceHighlighter(page.get(), source_.language, Theme::light()))->rehighlight();
    page->setTextWidth(page->idealWidth());
    return {page->size().toSize(), [page](QPainter& painter) { page->drawContents(&painter); }};
}

bool SourceView::eventFilter(QObject* watched, QEvent* event) {
    if (watched == gutter_ && event->type() == QEvent::Paint) {
        paintGutter();
    } else if (watched == gutter_ && event->type() == QEvent::MouseButtonRelease) {
        emit lineChosen(lineOf(cursorForPosition(static_cast<QMouseEvent*>(event)->pos()).block()));
    }
    return TextPane::eventFilter(watched, event);
}

void SourceView::changeEvent(QEvent* event) {
    TextPane::changeEvent(event);
    if (highlighter_ != nullptr && &highlighter_->theme() != &Theme::current())
        colourText();
    if (event->type() == QEvent::FontChange)
        placeGutter();
}

void SourceView::resizeEvent(QResizeEvent* event) {
    TextPane::resizeEvent(event);
    fitFont();
    placeGutter();
    reveal(revealed_);
}

void SourceView::showEvent(QShowEvent* event) {
    TextPane::showEvent(event);
    reveal(revealed_);
}

void SourceView::mouseReleaseEvent(QMouseEvent* event) {
    TextPane::mouseReleaseEvent(event);
    if (event->button() == Qt::LeftButton && !textCursor().hasSelection())
        emit lineChosen(lineOf(textCursor().block()));
}

void SourceView::keyPressEvent(QKeyEvent* event) {
    if (event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter)
        emit lineChosen(lineOf(textCursor().block()));
    else
        TextPane::keyPressEvent(event);
}

} // namespace lowbit
