#include "ui/search/board_legend.h"

#include "core/wording/board_text.h"
#include "ui/board/board_painter.h"
#include "ui/theme/fonts.h"

namespace lowbit {

BoardLegend::BoardLegend(const PlaybackController& playback) {
    setAccessibleName(tr("Key to the board"));
    setBoard(playback.frame() ? playback.frame()->board() : Board());
    connect(&playback, &PlaybackController::frameChanged, this, [this, &playback] {
        if (const std::optional<Frame>& frame = playback.frame(); frame && frame->board() != board_)
            setBoard(frame->board());
    });
}

void BoardLegend::setBoard(const Board& board) {
    board_ = board;
    // The samples are chosen from nine digits, and are spread over the digits of this board.
    const auto digit = [&](int ofNine) { return Digit((ofNine * board.size() + 8) / 9); };
    entries_ = {
        {{.digit = digit(8)}, tr("A clue")},
        {{.candidates = {digit(1), digit(5), digit(9)}},
         tr("Candidates: the digits that still fit")},
        {{.digit = digit(5), .ink = Ink::Entry}, tr("Forced: the only candidate")},
        {{.digit = digit(3), .ink = Ink::Guess, .guessNumber = 1}, tr("A guess, and its number")},
        {{.fill = Fill::Guess,
          .candidates = {digit(4), digit(6)},
          .stressed = {digit(6)},
          .struck = {digit(4)}},
         tr("The %1 has failed, and the %2 is next")
             .arg(BoardText::name(digit(4), board), BoardText::name(digit(6), board))},
        {{.dashed = true, .candidates = {digit(2), digit(7)}}, tr("Tied for fewest candidates")},
        {{.fill = Fill::Danger, .deadEnd = true}, tr("Dead end: no candidate")},
        {{.digit = digit(2), .fill = Fill::Danger}, tr("A cause of the dead end")}};
    QStringList meanings;
    for (const Entry& entry : entries_)
        meanings << entry.meaning;
    setAccessibleDescription(meanings.join("; "));
    update();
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
    // The samples are drawn without a diagonal or any other sign of special rules.
    const Board plain = Board::of(board_.size()).value_or(board_).withSymbols(board_.symbols());
    int place = 0;
    for (const Entry& entry : entries_) {
        const QRect cell(1 + place / rows * columnWidth, 1 + place % rows * pitch, side, side);
        BoardPainter(painter, QRect(cell.topLeft(), plain.size() * cell.size()), plain, theme)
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
