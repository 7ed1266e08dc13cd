#include "ui/parts/figure.h"

#include <QPainter>

namespace lowbit {

Drawing Drawing::ofText(const QString& text, const QFont& font) {
    const QSize size = QFontMetrics(font).size(0, text) + QSize(8, 4);
    return {size, [=](QPainter& painter) {
                painter.setFont(font);
                painter.setPen(Theme::light().ink);
                painter.drawText(QRect({}, size), Qt::TextDontClip, text);
            }};
}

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
