#include "ui/search/board_legend.h"

#include "ui/board/board_painter.h"
#include "ui/theme/fonts.h"

namespace lowbit {

BoardLegend::BoardLegend()
    : entries_{
          {{.digit = Digit(8)}, tr("A clue")},
          {{.digit = Digit(5), .ink = Ink::Entry}, tr("Forced: the only candidate")},
          {{.digit = Digit(3), .ink = Ink::Guess, .guessNumber = 1}, tr("A guess, and its number")},
          {{.dashed = true, .candidates = {Digit(2), Digit(7)}}, tr("Tied for fewest candidates")},
          {{.fill = Fill::Danger, .deadEnd = true}, tr("Dead end: no candidate")},
          {{.fill = Fill::Guess,
            .candidates = {Digit(4), Digit(6)},
            .stressed = {Digit(6)},
            .struck = {Digit(4)}},
           tr("Tried, and next to try")}} {
    QStringList meanings;
    for (const Entry& entry : entries_)
        meanings << entry.meaning;
    setAccessibleName(tr("Key to the board"));
    setAccessibleDescription(meanings.join("; "));
}

void BoardLegend::paintEvent(QPaintEvent* /*event*/) {
    constexpr int fullPitch = 46;
    const Theme& theme = Theme::current();
    const int count = static_cast<int>(entries_.size());
    const int rows = height() >= count * fullPitch ? count : count / 2;
    const int pitch = std::clamp(height() / rows, fullPitch / 2, fullPitch);
    const int side = pitch * 5 / 6;
    const int columnWidth = width() * rows / count;
    QPainter painter(this);
    painter.setFont(scaledFont(font(), std::min(1.0, pitch / (2.0 * fontMetrics().lineSpacing()))));
    int place = 0;
    for (const Entry& entry : entries_) {
        const QRect cell(place / rows * columnWidth, place % rows * pitch, side, side);
        BoardPainter(painter, QRect(cell.topLeft(), 9 * cell.size()), theme)
            .paintCell({}, entry.look);
        painter.setPen(theme.hairline);
        painter.drawRect(cell);
        painter.setPen(theme.muted);
        painter.drawText(QRect(cell.right() + 10, cell.top(), columnWidth - side - 14, side),
                         Qt::AlignVCenter | Qt::TextDontClip | Qt::TextWordWrap, entry.meaning);
        ++place;
    }
}

} // namespace lowbit
