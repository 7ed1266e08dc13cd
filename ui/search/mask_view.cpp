#include "ui/search/mask_view.h"

#include "ui/theme/fonts.h"
#include "ui/theme/theme.h"
#include "ui/wording/board_text.h"

#include <QPainter>

namespace lowbit {

MaskView::MaskView() {
    setFixedHeight(fontMetrics().height() * 5 + 40);
    setAccessibleName(tr("Bit masks"));
}

void MaskView::present(const MarkedMasks& marked) {
    const Masks& masks = marked.masks;
    const auto [row, column, box] = unitsOf(masks.cell);
    lines_ = {{{BoardText::name(row), masks.row},
               {"& " + BoardText::name(column), masks.column},
               {"& " + BoardText::name(box), masks.box},
               {"= " + BoardText::name(masks.cell), masks.candidates()}}};
    chosen_ = marked.chosen;
    failed_ = marked.failed;
    QStringList spoken;
    for (const Line& line : lines_)
        spoken << line.label + ": " + BoardText::listOf(line.bits);
    setAccessibleDescription(spoken.join("; "));
    update();
}

MaskView::Colours MaskView::coloursOf(const Line& line, Digit digit) const {
    const Theme& theme = Theme::current();
    const bool isResult = &line == &lines_.back();
    if (isResult && chosen_.contains(digit))
        return {line.bits.hasSeveral() ? theme.guess : theme.accent, theme.paper};
    if (isResult && failed_.contains(digit))
        return {theme.dangerFill, theme.danger};
    return line.bits.contains(digit) ? Colours{theme.accentFill, theme.accent}
                                     : Colours{theme.shade, theme.muted};
}

void MaskView::paintEvent(QPaintEvent* /*event*/) {
    const Theme& theme = Theme::current();
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    const QFont bold = scaledFont(font(), 1, QFont::Bold);
    const qreal header = fontMetrics().height();
    const qreal pitchY = header + 8;
    const qreal labelWidth =
        QFontMetricsF(bold).horizontalAdvance("& " + BoardText::name(Unit::column(7))) + 6;
    const qreal valueWidth = 2.6 * header;
    const qreal pitchX = std::min(2.2 * header, (width() - labelWidth - valueWidth) / 9);
    const qreal left = (width() + labelWidth - valueWidth - 9 * pitchX) / 2;
    const auto bitRect = [&](Digit digit, qreal top) {
        return QRectF(left + (9 - digit.value()) * pitchX, top, pitchX - 3, pitchY - 3);
    };
    const auto write = [&](const QRectF& rect, Qt::Alignment alignment, const QString& text,
                           const QColor& ink, bool strong) {
        painter.setFont(strong ? bold : font());
        painter.setPen(ink);
        painter.drawText(rect, static_cast<int>(alignment | Qt::AlignVCenter), text);
    };

    for (const Digit digit : DigitSet::all())
        write(bitRect(digit, -3), Qt::AlignHCenter, BoardText::name(digit), theme.muted, false);
    write({left + 9 * pitchX - 8, -3, valueWidth + 8, pitchY - 3}, Qt::AlignRight, tr("value"),
          theme.muted, false);

    qreal top = header + 2;
    for (const Line& line : lines_) {
        const bool isResult = &line == &lines_.back();
        if (isResult) {
            painter.fillRect(QRectF(left, top + 1, 9 * pitchX - 3, 1), theme.boxLine);
            top += 6;
        }
        write({left - labelWidth, top, labelWidth - 8, pitchY - 3}, Qt::AlignRight, line.label,
              theme.ink, isResult);
        write({left + 9 * pitchX, top, valueWidth, pitchY - 3}, Qt::AlignRight,
              QString::number(line.bits.mask()), theme.muted, false);
        for (const Digit digit : DigitSet::all()) {
            const bool set = line.bits.contains(digit);
            const bool failed = isResult && failed_.contains(digit);
            const auto [fill, ink] = coloursOf(line, digit);
            const QRectF rect = bitRect(digit, top);
            painter.setPen(Qt::NoPen);
            painter.setBrush(fill);
            painter.drawRoundedRect(rect, 4, 4);
            write(rect, Qt::AlignHCenter, set ? "1" : "0", ink, set);
            if (failed)
                painter.drawLine(rect.center() + QPointF(-6, 6), rect.center() + QPointF(6, -6));
        }
        top += pitchY;
    }
}

} // namespace lowbit
