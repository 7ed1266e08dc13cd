#pragma once

#include "core/scan/lattice.h"

#include <QWidget>

#include <optional>

namespace lowbit {

/// A picture with four corners to drag onto its grid. Tab chooses one, and the arrows move it.
class CornerEditor : public QWidget {
    Q_OBJECT

public:
    explicit CornerEditor(QImage image);

    void setCorners(const Corners& corners);
    /// Clockwise, however they were dragged past each other. None unless they enclose a square as
    /// it could be seen.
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
    QImage shown_; ///< At the size that it was last painted.
    Corners corners_;
    std::size_t current_ = 0;
};

} // namespace lowbit
