#pragma once

#include "core/scan/lattice.h"

#include <QWidget>

#include <optional>

namespace lowbit {

/// Shows a picture with four corners that the user drags onto the puzzle's grid. Tab chooses a
/// corner, and the arrow keys move it.
class CornerEditor : public QWidget {
    Q_OBJECT

public:
    explicit CornerEditor(QImage image);

    void setCorners(const Corners& corners);
    /// Returns the corners in clockwise order, even if the user dragged them past each other.
    /// Returns nothing unless they form a convex shape, as every photo of a square does.
    std::optional<Corners> corners() const;

signals:
    void moved();

protected:
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    bool focusNextPrevChild(bool next) override;

private:
    QTransform imageToWidget() const;
    void moveTo(QPointF point);
    void paintGrid(QPainter& painter, const Corners& corners) const;

    QImage image_;
    QImage shown_; ///< The image, scaled to the size at which it was last painted.
    Corners corners_;
    /// The index of the corner that the mouse or the arrow keys move.
    std::size_t current_ = 0;
};

} // namespace lowbit
