#include "ui/scan/straightened_view.h"

#include "ui/theme/theme.h"

#include <QMouseEvent>
#include <QPainter>

namespace lowbit {

StraightenedView::StraightenedView(QWidget* parent) : QWidget(parent) {
    setAccessibleName(tr("The picture, straightened"));
}

void StraightenedView::setImage(const QImage& square) {
    square_ = square;
    update();
}

void StraightenedView::setMarks(CellSet doubtful, Cell cursor) {
    doubtful_ = doubtful;
    cursor_ = cursor;
    update();
}

void StraightenedView::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    painter.setRenderHints(QPainter::Antialiasing | QPainter::SmoothPixmapTransform);
    painter.drawImage(rect(), square_);
    const qreal side = width() / 9.0;
    // A pale line under each outline keeps it visible on a picture of any colour.
    const Theme& theme = Theme::light();
    const auto outline = [&](Cell cell, const QColor& colour, Qt::PenStyle style) {
        const QRectF area =
            QRectF(cell.column() * side, cell.row() * side, side, side).adjusted(2, 2, -2, -2);
        for (const QPen& pen : {QPen(theme.paper, 4), QPen(colour, 2.5, style)}) {
            painter.setPen(pen);
            painter.drawRoundedRect(area, 3, 3);
        }
    };
    for (const Cell cell : doubtful_)
        outline(cell, theme.guess, Qt::DotLine);
    outline(cursor_, theme.accent, Qt::SolidLine);
}

void StraightenedView::mousePressEvent(QMouseEvent* event) {
    if (rect().contains(event->pos()))
        emit cellClicked({event->pos().y() * 9 / height(), event->pos().x() * 9 / width()});
}

} // namespace lowbit
