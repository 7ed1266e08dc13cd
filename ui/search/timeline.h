#pragma once

#include "ui/search/player.h"

#include <QWidget>

namespace lowbit {

/// Depth over steps, as a chart that is also the scrubber. The wheel zooms it.
class Timeline : public QWidget {
    Q_OBJECT

public:
    explicit Timeline(Player& player);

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
    struct Range {
        double first;
        double span;
    };

    Range visible() const;
    QRectF chart() const;
    double playhead() const;
    double stepAt(qreal x) const;
    qreal xOf(double step) const;
    void zoomAround(double step, double factor);
    void setRange(std::optional<Range> range);
    void follow();
    void paintScale(QPainter& painter) const;

    Player* player_;
    std::optional<Range> zoomed_;
    double followed_ = 0;
};

} // namespace lowbit
