#include "ui/search/effort_legend.h"

#include "ui/theme/theme.h"
#include "ui/wording/board_text.h"
#include "ui/wording/search_text.h"

#include <QPainter>

#include <cmath>

namespace lowbit {

EffortLegend::EffortLegend(PlaybackController& playback) : playback_(&playback) {
    setAccessibleName(tr("Placements per cell"));
    connect(playback_, &PlaybackController::frameChanged, this, qOverload<>(&QWidget::update));
}

void EffortLegend::paintEvent(QPaintEvent* /*event*/) {
    const auto& frame = playback_->frame();
    if (!frame)
        return;
    const Theme& theme = Theme::current();
    const PerCell<StepCount>& effort = frame->main.moment.effort();
    std::array busiest = allCells;
    std::ranges::stable_sort(busiest, std::greater(), [&](Cell cell) { return effort[cell]; });
    const auto most = static_cast<double>(effort[busiest.front()]);

    QPainter painter(this);
    QRectF line(0, 0, width(), fontMetrics().height() + 5);
    const auto nextLine = [&] { line.translate(0, line.height()); };
    painter.setPen(theme.muted);
    painter.drawText(line, Qt::AlignVCenter,
                     tr("Placements per cell so far, on a logarithmic scale"));
    nextLine();
    QLinearGradient scale(line.topLeft(), line.topRight());
    scale.setStops({{0, theme.paper}, {1, theme.hottest}});
    painter.fillRect(line.adjusted(0, 4, 0, -2), theme.hairline);
    painter.fillRect(line.adjusted(1, 5, -1, -3), scale);
    nextLine();
    painter.drawText(line, Qt::AlignLeft, "0");
    if (most > 8)
        painter.drawText(
            line, Qt::AlignHCenter,
            SearchText::brief(static_cast<StepCount>(std::lround(std::sqrt(most + 1) - 1))));
    painter.drawText(line, Qt::AlignRight, BoardText::number(effort[busiest.front()]));
    line.translate(0, line.height() + 6);
    painter.drawText(line, Qt::AlignVCenter, most > 0 ? tr("The busiest cells") : QString());

    const qreal nameWidth = 2.4 * line.height();
    const qreal barWidth = width() - nameWidth - 4.5 * line.height();
    painter.setPen(theme.ink);
    for (const Cell cell : busiest) {
        nextLine();
        if (effort[cell] == 0 || line.bottom() > height())
            break;
        painter.drawText(line, Qt::AlignVCenter, BoardText::name(cell));
        painter.fillRect(QRectF(nameWidth, line.top() + 5,
                                barWidth * static_cast<double>(effort[cell]) / most,
                                line.height() - 10),
                         theme.hottest);
        painter.drawText(line, Qt::AlignVCenter | Qt::AlignRight, BoardText::number(effort[cell]));
    }
}

} // namespace lowbit
