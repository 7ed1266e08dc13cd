#include "ui/charts/effort_legend.h"

#include "core/wording/board_text.h"
#include "ui/charts/search_scene.h"
#include "ui/theme/theme.h"

#include <QPainter>

namespace lowbit {

EffortLegend::EffortLegend(const PlaybackController& playback) : playback_(&playback) {
    setAccessibleName(tr("Placements per cell"));
    connect(playback_, &PlaybackController::frameChanged, this, qOverload<>(&QWidget::update));
}

void EffortLegend::paintFigure(QPainter& painter, QSize size, const Theme& theme) const {
    const auto& frame = playback_->frame();
    if (!frame)
        return;

    const PerCell<StepCount> effort = frame->primary.moment.placementsPerCell();
    const Board board = frame->board();
    std::vector<Cell> busiest(board.cells().begin(), board.cells().end());
    std::ranges::stable_sort(busiest, std::greater(), [&](Cell cell) { return effort[cell]; });
    const auto most = static_cast<double>(effort[busiest.front()]);

    const std::vector<StepCount> levels = effortLevels(frame->primary.moment);
    QRectF line(0, 0, size.width(), fontMetrics().height() + 5);
    const auto nextLine = [&] { line.translate(0, line.height()); };
    painter.setPen(theme.muted);
    painter.drawText(line, Qt::AlignVCenter, tr("Placements per cell so far, coloured by rank"));
    nextLine();
    QLinearGradient scale(line.topLeft(), line.topRight());
    scale.setStops({{0, theme.cool}, {0.5, theme.warm}, {1, theme.hot}});
    painter.fillRect(line.adjusted(0, 4, 0, -2), theme.hairline);
    painter.fillRect(line.adjusted(1, 5, -1, -3), scale);
    nextLine();
    if (!levels.empty()) {
        painter.drawText(line, Qt::AlignLeft, BoardText::number(levels.front()));
        painter.drawText(line, Qt::AlignHCenter,
                         levels.size() > 2 ? BoardText::number(levels[levels.size() / 2])
                                           : QString());
        painter.drawText(line, Qt::AlignRight, BoardText::number(levels.back()));
    }
    line.translate(0, line.height() + 6);
    if (levels.empty()) {
        painter.drawText(
            QRectF(line.topLeft(), QPointF(size.width(), size.height())).adjusted(20, 0, -20, 0),
            Qt::AlignCenter | Qt::TextWordWrap,
            tr("The search has placed no digit yet. Run it, and the board will show how often each "
               "cell was filled. The busiest cells will be listed here."));
        return;
    }
    painter.drawText(line, Qt::AlignVCenter, tr("The busiest cells"));

    const qreal nameWidth = (board.size() > 9 ? 3.2 : 2.4) * line.height();
    const qreal barWidth = size.width() - nameWidth - 4.5 * line.height();
    painter.setPen(theme.ink);
    for (const Cell cell : busiest) {
        nextLine();
        if (effort[cell] == 0 || line.bottom() > size.height())
            break;
        painter.drawText(line, Qt::AlignVCenter, BoardText::name(cell));
        painter.fillRect(QRectF(nameWidth, line.top() + 5,
                                barWidth * static_cast<double>(effort[cell]) / most,
                                line.height() - 10),
                         theme.chart);
        painter.drawText(line, Qt::AlignVCenter | Qt::AlignRight, BoardText::number(effort[cell]));
    }
}

} // namespace lowbit
