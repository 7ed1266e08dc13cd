#pragma once

#include "ui/charts/step_axis.h"
#include "ui/parts/figure.h"
#include "ui/playback/playback_controller.h"

namespace lowbit {

/// A chart of the search from its first step to its last. A marker, the playhead, shows the current
/// step. Dragging moves to another step, and the mouse wheel zooms.
class Timeline : public Figure {
    Q_OBJECT

public:
    enum class Chart : std::uint8_t { Depth, WholeTree };

    /// While the view is zoomed in, the timeline shows a button for the action `zoomOut`.
    Timeline(PlaybackController& playback, QAction* zoomOut);

    Chart chart() const { return chart_; }
    /// Chooses the kind of chart. When several strategies are compared, Chart::WholeTree shows only
    /// the search of the main strategy.
    void setChart(Chart chart);
    /// Returns a chart as a picture to export.
    Drawing drawingOf(Chart chart) const;

    /// Zooms in around the playhead by this factor. A factor below 1 zooms out.
    void zoom(double factor);
    void showAll();

    QSize sizeHint() const override;

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;
    void showEvent(QShowEvent* event) override;
    void paintFigure(QPainter& painter, QSize size, const Theme& theme) const override;
    void mouseDoubleClickEvent(QMouseEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;

private:
    /// Returns the height of the line of text under the chart.
    int scaleHeight() const { return fontInfo().pixelSize() + 2; }
    StepCount lastStepOf(Chart chart) const;
    StepSpan visibleIn(Chart chart) const;
    StepSpan visible() const { return visibleIn(chart_); }
    StepAxis axisFor(QSize size, Chart chart) const;
    QString caption(const Frame& frame, Chart chart) const;
    const Profile* treeProfile(Chart chart) const;
    double playhead() const;
    void zoomAround(double step, double factor);
    void setSpan(std::optional<StepSpan> span);
    void followPlayhead();
    void paintChart(QPainter& painter, QSize size, Chart chart, const Theme& theme) const;
    void paintScale(QPainter& painter, const StepAxis& axis, const Frame& frame, Chart chart,
                    const Theme& theme) const;
    void paintPlayhead(QPainter& painter, const StepAxis& axis, const Theme& theme) const;

    PlaybackController* playback_;
    QWidget* showAll_;
    Chart chart_ = Chart::Depth;
    std::optional<StepSpan> zoomed_; ///< The visible steps. Empty while all steps are visible.
    double lastPlayhead_ = 0;
};

} // namespace lowbit
