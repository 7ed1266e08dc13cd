#include "ui/board/cell_delegate.h"

#include "ui/board/board_model.h"
#include "ui/board/board_painter.h"

namespace lowbit {

void CellDelegate::paint(QPainter* painter, const QStyleOptionViewItem& option,
                         const QModelIndex& index) const {
    const int side = option.rect.width();
    const Board& board = qobject_cast<const BoardModel*>(index.model())->scene().board;
    const QRect square(option.rect.topLeft() - side * QPoint(index.column(), index.row()),
                       board.size() * option.rect.size());
    BoardPainter(*painter, square, board, Theme::current(), &texts_)
        .paintCell(BoardModel::cellAt(index), BoardModel::lookAt(index));
}

QSize CellDelegate::sizeHint(const QStyleOptionViewItem& option,
                             const QModelIndex& /*index*/) const {
    return option.rect.size();
}

} // namespace lowbit
