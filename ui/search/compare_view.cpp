#include "ui/search/compare_view.h"

#include "ui/board/board_painter.h"
#include "ui/search/search_scene.h"
#include "ui/theme/fonts.h"
#include "ui/wording/board_text.h"
#include "ui/wording/search_text.h"

namespace lowbit {

CompareView::CompareView(Player& player) : player_(&player) {
    setAccessibleName(tr("Comparison of the strategies"));
    connect(player_, &Player::frameChanged, this, [this] {
        QStringList totals;
        if (const auto& frame = player_->frame(); frame && frame->rival)
            for (const Still* still : {&frame->main, &*frame->rival})
                totals << SearchText::name(still->moment.search().strategy()) + ": " +
                              totalOf(still->progress);
        setAccessibleDescription(totals.join("; "));
        update();
    });
}

QString CompareView::totalOf(const Progress& progress) {
    return (progress.complete() ? tr("%1 placements in all") : tr("over %1 placements"))
        .arg(BoardText::number(progress.placements));
}

void CompareView::paintEvent(QPaintEvent* /*event*/) {
    const auto& frame = player_->frame();
    if (!frame || !frame->rival)
        return;
    QPainter painter(this);
    const QRect half(0, 0, width() / 2 - 6, height());
    for (const Still* still : {&frame->main, &*frame->rival}) {
        const bool left = still->moment.search().strategy() == Strategy::Mrv;
        paintSide(painter, half.translated(left ? 0 : width() - half.width(), 0), *still);
    }
}

void CompareView::paintSide(QPainter& painter, const QRect& area, const Still& still) const {
    const Theme& theme = Theme::current();
    const Search& search = still.moment.search();
    const int line = fontMetrics().height() + 4;
    const int side = std::max(1, std::min(area.width(), area.height() - 3 * line - 8) / 9) * 9;
    int top = (area.height() - side - 3 * line - 8) / 2;
    const auto write = [&](const QString& text, const QColor& ink, QFont::Weight weight) {
        painter.setFont(scaledFont(font(), 1, weight));
        painter.setPen(ink);
        painter.drawText(QRect(area.left(), top, area.width(), line), Qt::AlignCenter, text);
        top += line;
    };

    write(SearchText::name(search.strategy()), theme.ink, QFont::DemiBold);
    Scene scene = digitsScene(search);
    for (CellLook& look : scene.cells.items)
        look.guessNumber = 0; // Too small to read here.
    BoardPainter(painter, QRect(area.center().x() - side / 2, top + 3, side, side), theme)
        .paint(scene);
    top += side + 8;

    if (search.outcome() == Outcome::Solved)
        write(tr("✓ Solved"), theme.success, QFont::DemiBold);
    else if (search.finished())
        write(tr("No solution"), theme.danger, QFont::DemiBold);
    else
        write(tr("%1 so far").arg(BoardText::number(search.placements())), theme.muted,
              QFont::Normal);
    write(totalOf(still.progress), theme.ink, QFont::Normal);
}

} // namespace lowbit
