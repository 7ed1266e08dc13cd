#pragma once

#include "ui/search/depth_chart.h"
#include "ui/search/playback_controller.h"

#include <QWidget>

namespace lowbit {

/// Depth over steps, as a chart that is also the scrubber. The wheel zooms it.
class Timeline : public QWidget {
    Q_OBJECT

public:
    /// `showAll` has a button while the view is zoomed.
    Timeline(PlaybackController& playback, QAction* showAll);

    /// Narrows the view by this factor around the playhead, or widens it for a factor below 1.
    void zoom(double factor);
    void showAll();

protected:
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;

private:
    StepSpan visible() const;
    DepthChart chart() const;
    double playhead() const;
    void zoomAround(double step, double factor);
    void setSpan(std::optional<StepSpan> span);
    void follow();
    void paintScale(QPainter& painter, const Frame& frame) const;

    PlaybackController* playback_;
    QWidget* showAll_;
    std::optional<StepSpan> zoomed_;
    double followed_ = 0;
};

} // namespace lowbit
