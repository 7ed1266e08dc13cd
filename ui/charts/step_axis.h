#pragma once

#include <QRectF>

#include <algorithm>

namespace lowbit {

/// A range of steps. The numbers are fractional so that zooming is smooth.
struct StepSpan {
    double first = 0;
    double length = 1;

    double last() const { return first + length; }
    bool contains(double step) const { return step >= first && step <= last(); }
};

/// Maps a range of steps onto the width of a rectangle.
struct StepAxis {
    QRectF area;
    StepSpan span;

    qreal xOf(double step) const {
        return area.left() + (step - span.first) / span.length * area.width();
    }
    /// Returns the step at `x`. Outside the rectangle, it returns the step at the nearest edge.
    double stepAt(qreal x) const {
        return span.first + std::clamp((x - area.left()) / area.width(), 0.0, 1.0) * span.length;
    }
};

} // namespace lowbit
