#include "ui/collection/level_chart.h"

#include "core/wording/board_text.h"
#include "core/wording/logic_text.h"
#include "ui/theme/fonts.h"
#include "ui/theme/theme.h"

#include <QMouseEvent>
#include <QPainter>

namespace lowbit {

LevelChart::LevelChart() {
    setFont(scaledFont(font(), 0.85));
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    setAccessibleName(tr("Puzzles by level"));
    setToolTip(tr("Click a level to list only its puzzles"));
}

void LevelChart::setCounts(const LevelCounts& counts) {
    counts_ = counts;
    QStringList parts;
    for (const Level level : allLevels)
        parts << tr("%1: %2").arg(LogicText::name(level),
                                  BoardText::number(counts.at(static_cast<std::size_t>(level))));
    setAccessibleDescription(BoardText::list(parts));
    update();
}

void LevelChart::paintEvent(QPaintEvent* /*event*/) {
    const Theme& theme = Theme::current();
    const qreal line = fontMetrics().height();
    const qreal slot = width() / static_cast<qreal>(counts_.size());
    const qreal most = std::max<RecordIndex>(std::ranges::max(counts_), 1);
    QPainter painter(this);
    for (const Level level : allLevels) {
        const RecordIndex count = counts_.at(static_cast<std::size_t>(level));
        const QRectF name(slot * static_cast<int>(level), height() - line, slot, line);
        const qreal tall = std::max(1.0, (height() - 2 * line) * count / most);
        painter.fillRect(QRectF(name.left() + 0.15 * slot, name.top() - tall, 0.7 * slot, tall),
                         count > 0 ? theme.accent : theme.hairline);
        painter.setPen(theme.muted);
        painter.drawText(name, Qt::AlignCenter, LogicText::name(level));
        painter.setPen(theme.ink);
        painter.drawText(name.translated(0, -tall - line), Qt::AlignCenter,
                         BoardText::number(count));
    }
}

void LevelChart::mousePressEvent(QMouseEvent* event) {
    const int last = static_cast<int>(allLevels.size()) - 1;
    emit clicked(static_cast<Level>(std::clamp(event->pos().x() * (last + 1) / width(), 0, last)));
}

} // namespace lowbit
