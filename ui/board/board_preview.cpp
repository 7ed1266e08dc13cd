#include "ui/board/board_preview.h"

#include "ui/board/board_painter.h"

namespace lowbit {

void BoardPreview::setScene(const Scene& scene) {
    scene_ = scene;
    update();
}

void BoardPreview::paintFigure(QPainter& painter, QSize size, const Theme& theme) const {
    const int cell = std::min(size.width(), size.height()) * 2 / 19;
    BoardPainter board(painter, QRect(cell / 2, cell / 2, 9 * cell, 9 * cell), theme);
    board.paint(scene_);
    board.paintNumbers();
}

} // namespace lowbit
