#include "ui/charts/depth_chart.h"

#include "ui/charts/compare_words.h"

#include <QPainter>

#include <cmath>

namespace lowbit {
namespace {

void paintStrip(QPainter& painter, const StepAxis& strip, const Frame& frame,
                const Profile& profile, const Theme& theme) {
    const Search& search = frame.primary.moment.search();
    const QRectF& area = strip.area;
    const qreal perDepth = area.height() / std::max(1.0, static_cast<double>(search.depth()) +
                                                             search.grid().blanks().size());
    qreal x = strip.xOf(static_cast<double>(profile.first));
    const qreal pitch = (strip.xOf(static_cast<double>(profile.last)) - x) /
                        static_cast<qreal>(std::max<std::size_t>(1, profile.depths.size()));
    const qreal playhead = strip.xOf(static_cast<double>(frame.step));

    // Each column of the chart covers many steps. Its bar reaches the greatest depth of these
    // steps. The bar is darker up to the least depth, because that many digits stayed on the board
    // throughout. In both arrays, colour 0 is for the steps after the current step, and colour 1 is
    // for the steps before it.
    const std::array tops{theme.hairline, theme.chart};
    const std::array floors{blend(theme.hairline, theme.muted, 0.22),
                            blend(theme.chart, theme.accent, 0.35)};
    // When a short search is drawn on the scale of a long search, many of its columns fall on one
    // pixel. These columns share a single bar.
    DepthRange depths;
    qreal start = x;
    for (const Depths& column : profile.depths) {
        depths.include(column.digits);
        x += pitch;
        if (x - start < 0.9 && &column != &profile.depths.back())
            continue;
        const std::size_t past = (start + x) / 2 < playhead ? 1 : 0;
        const auto bar = [&](int depth) {
            const QRectF exact(start, area.bottom() - depth * perDepth, x - start,
                               depth * perDepth);
            // Round to whole pixels, because Qt fills such a rectangle several times faster.
            return QRect(exact.topLeft().toPoint(), exact.bottomRight().toPoint() - QPoint(1, 1)) &
                   area.toRect();
        };
        painter.fillRect(bar(depths.greatest), tops.at(past));
        painter.fillRect(bar(std::min(depths.least, depths.greatest)), floors.at(past));
        depths = {};
        start = x;
    }
    painter.fillRect(QRectF(area.left(), area.bottom(), area.width(), 1), theme.hairline);
}

/// Draws the strategy's name and result beside its strip of the chart, and a vertical line at the
/// step where its search ends.
void paintResult(QPainter& painter, const StepAxis& strip, const Progress& progress,
                 const Theme& theme) {
    const QColor ink = !progress.complete()          ? theme.muted
                       : isSuccess(progress.outcome) ? theme.success
                                                     : theme.danger;
    const QRectF& area = strip.area;
    if (const auto end = static_cast<double>(progress.length);
        progress.complete() && strip.span.contains(end))
        painter.fillRect(
            QRectF(std::min(strip.xOf(end), area.right() - 2), area.top(), 2, area.height()), ink);
    painter.setPen(ink);
    painter.drawText(QRectF(0, area.top(), area.left() - 10, area.height()),
                     Qt::AlignRight | Qt::AlignVCenter | Qt::TextDontClip,
                     CompareWords::timelineLabel(progress));
}

} // namespace

void paintDepthChart(QPainter& painter, const StepAxis& axis, const Frame& frame,
                     const std::vector<Profile>& profiles, const Theme& theme) {
    constexpr qreal gap = 4;
    const std::vector<const Snapshot*> searches = frame.searches();
    StepAxis strip = axis;
    strip.area.setHeight(
        std::floor((axis.area.height() + gap) / static_cast<qreal>(searches.size()) - gap));
    for (const Snapshot* search : searches) {
        if (const auto profile =
                std::ranges::find(profiles, search->progress.strategy, &Profile::strategy);
            profile != profiles.end())
            paintStrip(painter, strip, frame, *profile, theme);
        if (searches.size() > 1)
            paintResult(painter, strip, search->progress, theme);
        strip.area.translate(0, strip.area.height() + gap);
    }
}

} // namespace lowbit
