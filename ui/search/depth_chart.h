#pragma once

#include "ui/search/frame.h"

#include <QRectF>

class QPainter;

namespace lowbit {

/// A stretch of a search. It is fractional so that zooming is smooth.
struct StepSpan {
    double first = 0;
    double length = 1;

    double last() const { return first + length; }
    bool contains(double step) const { return step >= first && step <= last(); }
};

/// Depth over steps, in a rectangle. Two searches get a lane each, on the one scale of steps.
class DepthChart {
public:
    DepthChart(const QRectF& area, StepSpan span) : area_(area), span_(span) {}

    const QRectF& area() const { return area_; }
    qreal xOf(double step) const;
    /// The nearest step that the chart shows.
    double stepAt(qreal x) const;

    void paint(QPainter& painter, const Frame& frame, const std::vector<Profile>& profiles) const;
    /// Outside the span, it is an arrow at the edge.
    void paintPlayhead(QPainter& painter, double step, bool focused) const;

private:
    void paintLane(QPainter& painter, const QRectF& lane, const Frame& frame,
                   const Profile& profile) const;
    void paintCourse(QPainter& painter, const QRectF& lane, Strategy strategy,
                     const Progress& progress) const;

    QRectF area_;
    StepSpan span_;
};

} // namespace lowbit
