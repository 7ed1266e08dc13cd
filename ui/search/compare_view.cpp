#include "ui/search/compare_view.h"

#include "ui/board/board_painter.h"
#include "ui/search/compare_words.h"
#include "ui/search/search_scene.h"
#include "ui/theme/fonts.h"
#include "ui/wording/search_text.h"

namespace lowbit {
namespace {

constexpr int smallestBoard = 90;

CompareWords::Lesson lessonOf(const Frame& frame) {
    return CompareWords::lesson(frame.of(Strategy::Mrv).progress,
                                frame.of(Strategy::Sequential).progress);
}

} // namespace

CompareView::CompareView(PlaybackController& playback) : playback_(&playback) {
    setAccessibleName(tr("Comparison of the strategies"));
    connect(playback_, &PlaybackController::frameChanged, this, [this] {
        QStringList parts;
        if (const auto& frame = playback_->frame(); frame && frame->rival) {
            for (const Strategy strategy : bothStrategies)
                parts << SearchText::name(strategy) + ": " +
                             CompareWords::total(frame->of(strategy).progress);
            parts << lessonOf(*frame).result;
        }
        setAccessibleDescription(parts.join("; "));
        update();
    });
}

void CompareView::paintEvent(QPaintEvent* /*event*/) {
    const auto& frame = playback_->frame();
    if (!frame || !frame->rival)
        return;
    // In a low panel the lesson's cause gives way first, and then the boards.
    const int line = fontMetrics().height() + 4;
    const int words = 3 * line + 8;
    const int half = width() / 2 - 6;
    const auto boardAbove = [&](int lines) {
        return std::min(half, height() - words - lines * line) / 9 * 9;
    };
    const bool terse = boardAbove(4) < smallestBoard && boardAbove(1) >= smallestBoard;
    const int lessonHeight = (terse ? 1 : 4) * line;
    const int room = boardAbove(terse ? 1 : 4);
    const int side = room < smallestBoard ? 0 : room;
    const QRect column(0, std::clamp((height() - words - side - lessonHeight) / 2, 0, line), half,
                       words + side);

    QPainter painter(this);
    paintSide(painter, column, side, frame->of(Strategy::Mrv));
    paintSide(painter, column.translated(width() - half, 0), side, frame->of(Strategy::Sequential));

    const auto [result, cause] = lessonOf(*frame);
    QRect rest(0, column.bottom() + (terse ? 2 : line / 2), width(), height());
    QRect used;
    painter.setFont(scaledFont(font(), 1, QFont::DemiBold));
    painter.setPen(Theme::current().accent);
    painter.drawText(rest, Qt::AlignHCenter | Qt::TextWordWrap, result, &used);
    rest.setTop(used.bottom() + 4);
    painter.setFont(font());
    painter.setPen(Theme::current().muted);
    painter.drawText(rest, Qt::AlignHCenter | Qt::TextWordWrap, terse ? QString() : cause);
}

void CompareView::paintSide(QPainter& painter, const QRect& area, int side,
                            const Snapshot& snapshot) const {
    const Theme& theme = Theme::current();
    const Search& search = snapshot.moment.search();
    QRect line(area.left(), area.top(), area.width(), fontMetrics().height() + 4);
    const auto write = [&](const QString& text, const QColor& ink, QFont::Weight weight) {
        const qreal wanted = QFontMetricsF(scaledFont(font(), 1, weight)).horizontalAdvance(text);
        painter.setFont(scaledFont(font(), std::min(1.0, 0.97 * line.width() / wanted), weight));
        painter.setPen(ink);
        painter.drawText(line, Qt::AlignCenter | Qt::TextDontClip, text);
        line.translate(0, line.height());
    };

    write(SearchText::name(search.strategy()), theme.ink, QFont::DemiBold);
    if (side > 0) {
        Scene scene = digitsScene(search);
        for (CellLook& look : scene.cells.items)
            look.guessNumber = 0; // Too small to read here.
        BoardPainter(painter, QRect(area.center().x() - side / 2, line.top() + 3, side, side),
                     theme)
            .paint(scene);
        line.translate(0, side + 8);
    }
    const QColor ending = search.outcome() == Outcome::Solved ? theme.success : theme.danger;
    write(CompareWords::standing(search), search.finished() ? ending : theme.muted,
          search.finished() ? QFont::DemiBold : QFont::Normal);
    write(CompareWords::total(snapshot.progress), theme.ink, QFont::Normal);
}

} // namespace lowbit
