#include "ui/parts/figure.h"

#include <QPainter>

namespace lowbit {

Drawing Figure::drawing(QSize size) const {
    return {size, [this, size](QPainter& painter) {
                painter.setFont(font());
                paintFigure(painter, size, Theme::light());
            }};
}

void Figure::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    paintFigure(painter, size(), Theme::current());
}

} // namespace lowbit
