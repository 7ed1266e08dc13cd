#include "ui/search/depth_chart.h"

#include "ui/search/compare_words.h"
#include "ui/theme/theme.h"

#include <QPainter>

#include <cmath>

namespace lowbit {

qreal DepthChart::xOf(double step) const {
    return area_.left() + (step - span_.first) / span_.length * area_.width();
}

double DepthChart::stepAt(qreal x) const {
    return span_.first + std::clamp((x - area_.left()) / area_.width(), 0.0, 1.0) * span_.length;
}

void DepthChart::paint(QPainter& painter, const Frame& frame,
                       const std::vector<Profile>& profiles) const {
    constexpr qreal gap = 4;
    const auto lanes = static_cast<qreal>(std::max<std::size_t>(profiles.size(), 1));
    QRectF lane(area_.topLeft(),
                QSizeF(area_.width(), std::floor((area_.height() + gap) / lanes - gap)));
    for (const Profile& profile : profiles) {
        paintLane(painter, lane, frame, profile);
        if (frame.rival)
            paintCourse(painter, lane, profile.strategy, frame.of(profile.strategy).progress);
        lane.translate(0, lane.height() + gap);
    }
}

void DepthChart::paintLane(QPainter& painter, const QRectF& lane, const Frame& frame,
                           const Profile& profile) const {
    const Theme& theme = Theme::current();
    const Search& search = frame.main.moment.search();
    const qreal perDepth = lane.height() / std::max(1.0, static_cast<double>(search.depth()) +
                                                             search.grid().blanks().size());
    qreal x = xOf(static_cast<double>(profile.first));
    const qreal pitch = (xOf(static_cast<double>(profile.last)) - x) /
                        static_cast<qreal>(std::max<std::size_t>(1, profile.depths.size()));
    const qreal head = xOf(static_cast<double>(frame.step));

    // Up to the least depth in a deeper colour: those digits stood all the while.
    const std::array tops{theme.hairline, theme.chart};
    const std::array floors{blend(theme.hairline, theme.muted, 0.22),
                            blend(theme.chart, theme.accent, 0.35)};
    painter.setClipRect(lane);
    for (const DepthRange depths : profile.depths) {
        const std::size_t past = x + pitch / 2 < head ? 1 : 0;
        const auto bar = [&](int depth) {
            return QRectF(x, lane.bottom() - depth * perDepth, pitch, depth * perDepth);
        };
        painter.fillRect(bar(depths.greatest), tops.at(past));
        painter.fillRect(bar(std::min(depths.least, depths.greatest)), floors.at(past));
        x += pitch;
    }
    painter.setClipping(false);
    painter.fillRect(QRectF(lane.left(), lane.bottom(), lane.width(), 1), theme.hairline);
}

/// A finishing post, and the lane's name and result: beside the post, or else in the middle.
void DepthChart::paintCourse(QPainter& painter, const QRectF& lane, Strategy strategy,
                             const Progress& progress) const {
    const Theme& theme = Theme::current();
    const QColor ink = !progress.complete()                  ? theme.muted
                       : progress.outcome == Outcome::Solved ? theme.success
                                                             : theme.danger;
    const auto end = static_cast<double>(progress.length);
    const qreal post = std::clamp(xOf(end), lane.left(), lane.right() - 2);
    if (progress.complete() && span_.contains(end))
        painter.fillRect(QRectF(post, lane.top(), 2, lane.height()), ink);

    const QString text = CompareWords::course(strategy, progress);
    QRectF label(0, 0, painter.fontMetrics().horizontalAdvance(text) + 12,
                 painter.fontMetrics().height() + 2);
    label.moveCenter(lane.center());
    if (post + 6 + label.width() < lane.right())
        label.moveLeft(post + 6);
    painter.fillRect(label, theme.paper);
    painter.setPen(ink);
    painter.drawText(label, Qt::AlignCenter, text);
}

void DepthChart::paintPlayhead(QPainter& painter, double step, bool focused) const {
    const Theme& theme = Theme::current();
    const QPointF knob(std::clamp(xOf(step), area_.left(), area_.right()), area_.top() - 1.5);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(focused ? QPen(theme.ink, 2) : QPen(Qt::NoPen));
    painter.setBrush(theme.guess);
    if (span_.contains(step)) {
        painter.fillRect(QRectF(knob.x() - 1, knob.y(), 2, area_.height() + 3), theme.guess);
        painter.drawEllipse(knob, 4.5, 4.5);
    } else {
        const qreal way = step < span_.first ? -5 : 5;
        painter.drawPolygon(
            QPolygonF({knob + QPointF(way, 0), knob - QPointF(way, 5), knob - QPointF(way, -5)}));
    }
}

} // namespace lowbit
