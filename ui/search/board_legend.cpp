#include "ui/search/board_legend.h"

#include "ui/board/board_painter.h"
#include "ui/theme/fonts.h"

namespace lowbit {

BoardLegend::BoardLegend()
    : entries_{
          {{.digit = Digit(8)}, tr("A clue")},
          {{.candidates = {Digit(1), Digit(5), Digit(9)}},
           tr("Candidates: the digits that still fit")},
          {{.digit = Digit(5), .ink = Ink::Entry}, tr("Forced: the only candidate")},
          {{.digit = Digit(3), .ink = Ink::Guess, .guessNumber = 1}, tr("A guess, and its number")},
          {{.fill = Fill::Guess,
            .candidates = {Digit(4), Digit(6)},
            .stressed = {Digit(6)},
            .struck = {Digit(4)}},
           tr("The 4 has failed, and the 6 is next")},
          {{.dashed = true, .candidates = {Digit(2), Digit(7)}}, tr("Tied for fewest candidates")},
          {{.fill = Fill::Danger, .deadEnd = true}, tr("Dead end: no candidate")},
          {{.digit = Digit(2), .fill = Fill::Danger}, tr("A cause of the dead end")}} {
    QStringList meanings;
    for (const Entry& entry : entries_)
        meanings << entry.meaning;
    setAccessibleName(tr("Key to the board"));
    setAccessibleDescription(meanings.join("; "));
}

void BoardLegend::paintEvent(QPaintEvent* /*event*/) {
    const Theme& theme = Theme::current();
    const int em = fontInfo().pixelSize();
    const int count = static_cast<int>(entries_.size());
    // The legend has two columns if it is wide, or if it is not tall enough for one column.
    const bool hasOneColumn = width() < 40 * em && height() >= count * 2 * em;
    const int rows = hasOneColumn ? count : count / 2;
    const int pitch = std::clamp(height() / rows, em, 11 * em / 2);
    const int side = pitch * 5 / 6;
    const int columnWidth = width() * rows / count;
    QPainter painter(this);
    const double twoLinesScale = pitch / (2.0 * fontMetrics().lineSpacing());
    painter.setFont(scaledFont(font(), hasOneColumn ? 1 : std::min(1.1, twoLinesScale)));
    int place = 0;
    for (const Entry& entry : entries_) {
        const QRect cell(1 + place / rows * columnWidth, 1 + place % rows * pitch, side, side);
        BoardPainter(painter, QRect(cell.topLeft(), 9 * cell.size()), theme)
            .paintCell({}, entry.look);
        painter.setPen(theme.hairline);
        painter.drawRect(cell);
        painter.setPen(theme.ink);
        painter.drawText(QRect(cell.right() + 10, cell.top(), columnWidth - side - 14, side),
                         Qt::AlignVCenter | Qt::TextDontClip | Qt::TextWordWrap, entry.meaning);
        ++place;
    }
}

} // namespace lowbit
