#include "ui/scan/corner_editor.h"

#include "ui/parts/announcement.h"
#include "ui/parts/widgets.h"
#include "ui/theme/theme.h"

#include <QMouseEvent>
#include <QPainter>

namespace lowbit {
namespace {

constexpr int handleRadius = 9;

} // namespace

CornerEditor::CornerEditor(QImage image) : image_(std::move(image)) {
    setAccessibleName(tr("The corners of the grid"));
    setAccessibleDescription(tr("Tab chooses a corner, and the arrow keys move it."));
    setFocusPolicy(Qt::StrongFocus);
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Expanding);
    setCursor(Qt::CrossCursor);
    const qreal side = 0.7 * std::min(image_.width(), image_.height());
    QRectF square(0, 0, side, side);
    square.moveCenter(QRectF(image_.rect()).center());
    corners_ = {square.topLeft(), square.topRight(), square.bottomRight(), square.bottomLeft()};
}

void CornerEditor::setCorners(const Corners& corners) {
    corners_ = corners;
    current_ = 0;
    update();
    emit moved();
}

std::optional<Corners> CornerEditor::corners() const {
    return clockwiseIfConvex(corners_);
}

QTransform CornerEditor::imageToWidget() const {
    const QSizeF room = size().shrunkBy(QMargins() + handleRadius + 3).expandedTo({1, 1});
    const qreal scale = std::min(room.width() / image_.width(), room.height() / image_.height());
    return QTransform::fromTranslate(width() / 2.0, height() / 2.0)
        .scale(scale, scale)
        .translate(-image_.width() / 2.0, -image_.height() / 2.0);
}

void CornerEditor::paintEvent(QPaintEvent* /*event*/) {
    const QRect area = imageToWidget().mapRect(image_.rect());
    if (const QSize pixels = area.size() * devicePixelRatio(); shown_.size() != pixels)
        shown_ = image_.scaled(pixels, Qt::IgnoreAspectRatio, Qt::SmoothTransformation);
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.drawImage(area, shown_);
    if (const auto convex = corners())
        paintGrid(painter, *convex);
    for (std::size_t index = 0; index < corners_.size(); ++index) {
        const bool isCurrent = index == current_ && hasFocus();
        const qreal radius = isCurrent ? handleRadius + 1 : handleRadius - 1;
        for (const QPen& pen : {QPen(Theme::light().paper, isCurrent ? 7 : 4),
                                QPen(Theme::light().accent, isCurrent ? 4 : 2)}) {
            painter.setPen(pen);
            painter.drawEllipse(imageToWidget().map(corners_[index]), radius, radius);
        }
    }
}

/// Draws the lines between the boxes, so that the user can see whether the corners are right.
void CornerEditor::paintGrid(QPainter& painter, const Corners& corners) const {
    QTransform perspective;
    QTransform::squareToQuad(QList(corners.begin(), corners.end()), perspective);
    perspective *= imageToWidget();
    for (const QPen& pen : {QPen(Theme::light().paper, 3), QPen(Theme::light().accent, 1.5)}) {
        painter.setPen(pen);
        for (const qreal place : {0.0, 1 / 3.0, 2 / 3.0, 1.0}) {
            painter.drawLine(perspective.map(QLineF(place, 0, place, 1)));
            painter.drawLine(perspective.map(QLineF(0, place, 1, place)));
        }
    }
}

void CornerEditor::mousePressEvent(QMouseEvent* event) {
    const QPointF point = imageToWidget().inverted().map(event->position());
    const auto distance = [&](QPointF corner) { return QLineF(corner, point).length(); };
    current_ = static_cast<std::size_t>(std::ranges::min_element(corners_, {}, distance) -
                                        corners_.begin());
    moveTo(point);
}

void CornerEditor::mouseMoveEvent(QMouseEvent* event) {
    moveTo(imageToWidget().inverted().map(event->position()));
}

void CornerEditor::keyPressEvent(QKeyEvent* event) {
    if (event->key() < Qt::Key_Left || event->key() > Qt::Key_Down) {
        QWidget::keyPressEvent(event);
        return;
    }
    constexpr std::array<QPointF, 4> directions{{{-1, 0}, {0, -1}, {1, 0}, {0, 1}}};
    const qreal step =
        (event->modifiers().testFlag(Qt::ShiftModifier) ? 20 : 3) / imageToWidget().m11();
    moveTo(corners_[current_] +
           step * directions.at(static_cast<std::size_t>(event->key() - Qt::Key_Left)));
}

bool CornerEditor::focusNextPrevChild(bool next) {
    if (current_ == (next ? corners_.size() - 1 : 0))
        return QWidget::focusNextPrevChild(next);
    current_ = next ? current_ + 1 : current_ - 1;
    moveTo(corners_[current_]);
    return true;
}

void CornerEditor::moveTo(QPointF point) {
    QPointF& corner = corners_[current_];
    corner = {std::clamp<qreal>(point.x(), 0, image_.width()),
              std::clamp<qreal>(point.y(), 0, image_.height())};
    announce(*this, tr("Corner %1 is %2% across and %3% down.")
                        .arg(current_ + 1)
                        .arg(qRound(100 * corner.x() / image_.width()))
                        .arg(qRound(100 * corner.y() / image_.height())));
    update();
    emit moved();
}

} // namespace lowbit
