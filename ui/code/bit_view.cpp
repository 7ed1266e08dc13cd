#include "ui/code/bit_view.h"

#include "ui/theme/fonts.h"

#include <QPainter>

namespace lowbit {
namespace {

// These lengths are multiples of lineHeightOf().
constexpr qreal bitRowPitch = 1.3;
constexpr qreal headingHeight = 1.2;
constexpr qreal labelLines = 5.9;
constexpr qreal valueLines = 2.6;

/// Returns the height of a line of text. The font's own line height is not used, because it is much
/// larger in Chinese fonts. The table would then be too tall for a laptop's screen.
qreal lineHeightOf(const QWidget& widget) {
    return 1.2 * widget.fontInfo().pixelSize();
}

/// If a column is too narrow for a number such as 16, the 1 is written above the 6.
void paintBitName(QPainter& painter, const QRectF& rect, const QString& name, const QFont& font,
                  TextCache& texts) {
    if (name.size() == 1 || QFontMetricsF(font).horizontalAdvance(name) < rect.width()) {
        painter.setFont(font);
        texts.drawCentred(painter, rect.center(), name);
        return;
    }
    painter.setFont(pixelFont(font, static_cast<int>(rect.height() / 2)));
    texts.drawCentred(painter, rect.center() - QPointF(0, 0.15 * rect.height()), name.left(1));
    texts.drawCentred(painter, rect.center() + QPointF(0, 0.3 * rect.height()), name.mid(1));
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
    const qreal radius = std::min(4.0, rect.width() / 3);
    painter.drawRoundedRect(rect, radius, radius);
    painter.setPen(ink);
    painter.setFont(scaledFont(painter.font(), 1, set ? QFont::Bold : QFont::Normal));
    texts.drawCentred(painter, rect.center(), set ? "1" : "0");
    if (const QPointF halfStroke(std::min(0.3 * rect.height(), rect.width() / 2),
                                 -0.3 * rect.height());
        struck)
        painter.drawLine(rect.center() - halfStroke, rect.center() + halfStroke);
}

} // namespace

BitView::BitView() {
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    setAccessibleName(tr("Bit masks"));
}

void BitView::setTable(const BitTable& table) {
    if (std::exchange(table_, table).board != table.board)
        updateGeometry();
    setAccessibleDescription(table_.spoken());
    update();
}

QSize BitView::sizeHint() const {
    const qreal line = lineHeightOf(*this);
    return {qRound(line * std::max(26.0, labelLines + valueLines + 1.4 * table_.board.size())),
            qRound(line * (headingHeight + bitRowPitch * static_cast<qreal>(table_.maxRows())))};
}

void BitView::paintFigure(QPainter& painter, QSize size, const Theme& theme) const {
    if (table_.rows.empty())
        return;
    const int bits = table_.board.size();
    const qreal line = lineHeightOf(*this);
    // If the bits do not fit, all text becomes a little smaller.
    const qreal scale =
        std::clamp(size.width() / (line * (labelLines + valueLines + 0.75 * bits)), 0.8, 1.0);
    const qreal labelWidth = labelLines * line * scale;
    const qreal valueWidth = (bits > 12 ? valueLines + 0.4 : valueLines) * line * scale;
    const QSizeF pitch(std::min(2 * line, (size.width() - labelWidth - valueWidth) / bits),
                       bitRowPitch * line);
    const qreal gap = pitch.width() < 12 ? 1 : 2;
    const qreal left = (size.width() + labelWidth - valueWidth - bits * pitch.width()) / 2;
    const qreal valueRight = left + bits * pitch.width() + valueWidth;
    // Writes text that ends at `right`, in a smaller font if the text is wider than `room`.
    const auto write = [&](qreal right, qreal room, qreal top, const QString& text,
                           const QColor& ink, bool strong) {
        const QFont wanted = scaledFont(font(), scale, strong ? QFont::Bold : QFont::Normal);
        const qreal width = QFontMetricsF(wanted).horizontalAdvance(text);
        painter.setFont(width > room
                            ? scaledFont(wanted, std::max(0.6, room / width), wanted.weight())
                            : wanted);
        painter.setPen(ink);
        painter.drawText(QRectF(0, top, right, pitch.height() - 2),
                         Qt::AlignRight | Qt::AlignVCenter | Qt::TextDontClip, text);
    };
    const auto bitRect = [&](int bit, qreal top) {
        return QRectF(QPointF(left + (bits - 1 - bit) * pitch.width(), top),
                      pitch - QSizeF(gap, 2));
    };

    painter.setRenderHint(QPainter::Antialiasing);
    qreal top = headingHeight * line - pitch.height();
    write(left - 6, left - 6, top, table_.bitsHeading, theme.muted, false);
    write(valueRight, valueWidth, top, table_.valuesHeading, theme.muted, false);
    for (int bit = 0; bit < bits; ++bit)
        paintBitName(painter, bitRect(bit, top), table_.nameOfBit(bit), scaledFont(font(), scale),
                     texts_);

    for (const BitTable::Row& row : table_.rows) {
        top += pitch.height();
        if (row.isResult && &row != &table_.rows.front())
            painter.fillRect(QRectF(left, top - 1.5, bits * pitch.width() - gap, 1), theme.boxLine);
        write(left - 6, left - 6, top, row.label, theme.ink, row.isResult);
        write(valueRight, valueWidth, top, row.value, theme.muted, false);
        painter.setFont(scaledFont(font(), scale));
        for (int bit = 0; bit < bits; ++bit)
            paintBit(painter, bitRect(bit, top), row, 1U << bit, theme, texts_);
    }
}

} // namespace lowbit
