#include "ui/board/board_preview.h"

#include "ui/board/board_painter.h"

namespace lowbit {

void BoardPreview::setScene(const Scene& scene) {
    scene_ = scene;
    update();
}

void BoardPreview::paintFigure(QPainter& painter, QSize size, const Theme& theme) const {
    const int room = std::min(size.width(), size.height());
    const int side = room * 18 / 19 / scene_.board.size() * scene_.board.size();
    BoardPainter board(painter, QRect(room / 19, room / 19, side, side), scene_.board, theme);
    board.paint(scene_);
    board.paintNumbers();
}

} // namespace lowbit
