#include "ui/board/cell_delegate.h"

#include "ui/board/board_model.h"
#include "ui/board/board_painter.h"

namespace lowbit {

void CellDelegate::paint(QPainter* painter, const QStyleOptionViewItem& option,
                         const QModelIndex& index) const {
    const int side = option.rect.width();
    const QRect board(option.rect.topLeft() - side * QPoint(index.column(), index.row()),
                      9 * option.rect.size());
    BoardPainter(*painter, board, Theme::current(), &texts_)
        .paintCell(BoardModel::cellAt(index), BoardModel::lookAt(index));
}

QSize CellDelegate::sizeHint(const QStyleOptionViewItem& option,
                             const QModelIndex& /*index*/) const {
    return option.rect.size();
}

} // namespace lowbit
