#include "ui/code/bit_view.h"

#include "ui/theme/fonts.h"

#include <QPainter>

namespace lowbit {
namespace {

// Both lengths are multiples of lineHeightOf().
constexpr qreal bitRowPitch = 1.3;
constexpr qreal headingHeight = 1.2;

/// Returns the height of a line of text. The font's own line height is not used, because it is much
/// larger in Chinese fonts. The table would then be too tall for a laptop's screen.
qreal lineHeightOf(const QWidget& widget) {
    return 1.2 * widget.fontInfo().pixelSize();
}

void paintBit(QPainter& painter, const QRectF& rect, const BitTable::Row& row, unsigned bit,
              const Theme& theme, TextCache& texts) {
    const bool set = (row.bits & bit) != 0;
    const bool struck = (row.struck & bit) != 0;
    const auto [fill, ink] = (row.stressed & bit) != 0 ? std::pair(theme.guess, theme.paper)
                             : struck                  ? std::pair(theme.dangerFill, theme.danger)
                             : set                     ? std::pair(theme.accentFill, theme.accent)
                                                       : std::pair(theme.shade, theme.muted);
    painter.setPen(Qt::NoPen);
    painter.setBrush(fill);
    painter.drawRoundedRect(rect, 4, 4);
    painter.setPen(ink);
    painter.setFont(scaledFont(painter.font(), 1, set ? QFont::Bold : QFont::Normal));
    texts.drawCentred(painter, rect.center(), set ? "1" : "0");
    if (const QPointF halfStroke(0.3 * rect.height(), -0.3 * rect.height()); struck)
        painter.drawLine(rect.center() - halfStroke, rect.center() + halfStroke);
}

} // namespace

BitView::BitView() {
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    setAccessibleName(tr("Bit masks"));
}

void BitView::setTable(const BitTable& table) {
    table_ = table;
    setAccessibleDescription(table_.spoken());
    update();
}

QSize BitView::sizeHint() const {
    const qreal line = lineHeightOf(*this);
    return {qRound(26 * line), qRound(line * (headingHeight + bitRowPitch * BitTable::maxRows))};
}

void BitView::paintFigure(QPainter& painter, QSize size, const Theme& theme) const {
    if (table_.rows.empty())
        return;
    const qreal line = lineHeightOf(*this);
    const qreal labelWidth = 5.9 * line;
    const qreal valueWidth = 2.6 * line;
    const QSizeF pitch(std::min(2 * line, (size.width() - labelWidth - valueWidth) / 9),
                       bitRowPitch * line);
    const qreal left = (size.width() + labelWidth - valueWidth - 9 * pitch.width()) / 2;
    const auto write = [&](qreal right, qreal top, const QString& text, const QColor& ink,
                           bool strong) {
        painter.setFont(scaledFont(font(), 1, strong ? QFont::Bold : QFont::Normal));
        painter.setPen(ink);
        painter.drawText(QRectF(0, top, right, pitch.height() - 2),
                         Qt::AlignRight | Qt::AlignVCenter | Qt::TextDontClip, text);
    };
    const auto bitRect = [&](int bit, qreal top) {
        return QRectF(QPointF(left + (8 - bit) * pitch.width(), top), pitch - QSizeF(2, 2));
    };
    const qreal valueRight = left + 9 * pitch.width() + valueWidth;

    painter.setRenderHint(QPainter::Antialiasing);
    qreal top = headingHeight * line - pitch.height();
    write(left - 6, top, table_.bitsHeading, theme.muted, false);
    for (int bit = 0; bit < 9; ++bit)
        texts_.drawCentred(painter, bitRect(bit, top).center(), QString::number(bit + 1));
    painter.setFont(scaledFont(
        font(), std::min(1.0, valueWidth / fontMetrics().horizontalAdvance(table_.valuesHeading))));
    painter.drawText(QRectF(0, top, valueRight, pitch.height() - 2),
                     Qt::AlignRight | Qt::AlignVCenter | Qt::TextDontClip, table_.valuesHeading);

    for (const BitTable::Row& row : table_.rows) {
        top += pitch.height();
        if (row.isResult && &row != &table_.rows.front())
            painter.fillRect(QRectF(left, top - 1.5, 9 * pitch.width() - 2, 1), theme.boxLine);
        write(left - 6, top, row.label, theme.ink, row.isResult);
        write(valueRight, top, row.value, theme.muted, false);
        for (int bit = 0; bit < 9; ++bit)
            paintBit(painter, bitRect(bit, top), row, 1U << bit, theme, texts_);
    }
}

} // namespace lowbit
