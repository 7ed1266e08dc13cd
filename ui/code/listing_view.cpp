#include "ui/code/listing_view.h"

#include "ui/theme/fonts.h"

#include <QMouseEvent>
#include <QPainter>
#include <QRegularExpression>

namespace lowbit {
namespace {

// Both widths are in characters. The gutter is the left margin, which holds the line numbers and
// the breakpoints.
constexpr int gutterWidth = 5;
constexpr int listingWidth = 60;

/// Draws a line of code, with its keywords and its comment in their own colours.
void writeCode(QPainter& painter, QPointF start, const QString& code, const Theme& theme) {
    static const QRegularExpression token(
        R"((//.*|#.*)|\b(bool|int|auto|const|if|else|for|each|while|return|true|false|True|False|None|def|in|is|not|and|or|function|continue)\b|\w+|[^\w/#]+|/)");
    for (const QRegularExpressionMatch& match : token.globalMatch(code)) {
        painter.setPen(match.capturedLength(1) > 0   ? theme.muted
                       : match.capturedLength(2) > 0 ? theme.accent
                                                     : theme.ink);
        painter.drawText(start, match.captured());
        start.rx() += QFontMetricsF(painter.font()).horizontalAdvance(match.captured());
    }
}

} // namespace

ListingView::ListingView() {
    setAccessibleName(tr("Code"));
}

void ListingView::setLines(std::vector<CodeLine> lines) {
    lines_ = std::move(lines);
    fitListing();
}

void ListingView::setMarks(const Marks& marks) {
    const std::optional<Phase> before = std::exchange(marks_, marks).highlighted;
    if (const std::optional<Phase> phase = marks_.highlighted) {
        if (const auto line = std::ranges::find(lines_, phase, &CodeLine::phase);
            line != lines_.end())
            setAccessibleDescription(line->text.trimmed() + ' ' + marks_.values.value(*phase));
        if (phase != before)
            emit highlightMoved(lineRect(*phase));
    }
    update();
}

/// Returns the number of lines of solve(), which ends at the listing's first empty line.
int ListingView::linesOfSolve() const {
    const auto end =
        std::ranges::find_if(lines_, [](const CodeLine& line) { return line.text.isEmpty(); });
    return std::max(1, static_cast<int>(end - lines_.begin()));
}

ListingView::LineStyle ListingView::styleFor(int width, int visibleHeight) const {
    constexpr int smallestPitch = 12; // The least line height that is still readable.
    const QFont code = codeFont(font());
    const qreal normal = QFontInfo(font()).pixelSize();
    const qreal advance = QFontMetricsF(pixelFont(code, 100)).horizontalAdvance(u'0') / 100;
    const auto pixels =
        static_cast<int>(std::clamp(width / (listingWidth * advance), 0.7 * normal, 1.3 * normal));
    const int pitch =
        std::min(pixels * 3 / 2, std::max(smallestPitch, visibleHeight / linesOfSolve()));
    return {pixelFont(code, std::min(pixels, pitch * 5 / 6)), pitch};
}

QSize ListingView::sizeHint() const {
    const int width = listingWidth * QFontInfo(font()).pixelSize() * 2 / 3;
    return {width, static_cast<int>(lines_.size()) * styleFor(width).pitch};
}

QRect ListingView::lineRect(Phase phase) const {
    const auto index =
        static_cast<int>(std::ranges::find(lines_, phase, &CodeLine::phase) - lines_.begin());
    return {0, index * pitch(), width(), pitch()};
}

QRect ListingView::solveRect() const {
    return {0, 0, width(), linesOfSolve() * pitch()};
}

void ListingView::setVisibleHeight(int height) {
    visibleHeight_ = height;
    fitListing();
}

void ListingView::fitListing() {
    setMinimumHeight(static_cast<int>(lines_.size()) * pitch());
    if (marks_.highlighted)
        emit highlightMoved(lineRect(*marks_.highlighted));
    update();
}

void ListingView::paintFigure(QPainter& painter, QSize size, const Theme& theme) const {
    const bool isOnScreen = painter.device() == this;
    const LineStyle style = styleFor(size.width(), isOnScreen ? visibleHeight_ : QWIDGETSIZE_MAX);
    painter.setFont(style.font);
    painter.setRenderHint(QPainter::Antialiasing);
    const QRect seen = isOnScreen ? visibleRegion().boundingRect() : QRect({}, size);
    QRect rect(0, 0, size.width(), style.pitch);
    for (std::size_t index = 0; index < lines_.size(); ++index, rect.translate(0, rect.height()))
        if (rect.intersects(seen))
            paintLine(painter, rect, index, theme);
}

void ListingView::paintLine(QPainter& painter, const QRect& rect, std::size_t index,
                            const Theme& theme) const {
    const CodeLine& line = lines_[index];
    const QFontMetricsF metrics(painter.font());
    const qreal advance = metrics.horizontalAdvance(u'0');
    const qreal middle = QRectF(rect).center().y();
    const bool isHighlighted = line.phase && line.phase == marks_.highlighted;
    painter.setPen(Qt::NoPen);
    if (isHighlighted) {
        painter.setBrush(marks_.isOfOuterCall ? theme.accentFill : theme.guessFill);
        painter.drawRoundedRect(rect, 3, 3);
        painter.fillRect(QRectF(0, rect.top(), 3, rect.height()), theme.guess);
    }
    if (line.phase && marks_.breakpoints.hasLine(*line.phase)) {
        painter.setBrush(theme.danger);
        painter.drawEllipse(QPointF(0.95 * advance, middle), 0.5 * advance, 0.5 * advance);
    }
    painter.setPen(theme.muted);
    painter.drawText(QRectF(0, rect.top(), (gutterWidth - 1.3) * advance, rect.height()),
                     Qt::AlignRight | Qt::AlignVCenter, QString::number(index + 1));
    writeCode(painter, {gutterWidth * advance, middle + metrics.capHeight() / 2}, line.text, theme);
    if (!line.phase)
        return;
    if (line.phase == marks_.switchedOff) {
        const auto indentation = static_cast<qreal>(line.text.size() - line.text.trimmed().size());
        painter.setPen(QPen(theme.danger, 2));
        painter.drawLine(
            QPointF((gutterWidth + indentation) * advance, middle),
            QPointF(gutterWidth * advance + metrics.horizontalAdvance(line.text), middle));
    }
    const QString value = marks_.values.value(*line.phase);
    if ((gutterWidth + 1) * advance + metrics.horizontalAdvance(line.text + value) <=
        rect.width()) {
        painter.setPen(theme.guess);
        painter.drawText(rect.adjusted(0, 0, -3, 0), Qt::AlignRight | Qt::AlignVCenter, value);
    }
}

void ListingView::resizeEvent(QResizeEvent* /*event*/) {
    fitListing();
}

void ListingView::mousePressEvent(QMouseEvent* event) {
    const auto index = static_cast<std::size_t>(event->pos().y() / pitch());
    if (const auto phase = index < lines_.size() ? lines_[index].phase : std::nullopt)
        emit lineClicked(*phase);
}

} // namespace lowbit
