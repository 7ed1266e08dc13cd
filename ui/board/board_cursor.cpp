#include "ui/board/board_cursor.h"

namespace lowbit {

BoardCursor::BoardCursor(QAbstractItemModel* board) : QItemSelectionModel(board, board) {
    moveTo({});
    connect(this, &QItemSelectionModel::currentChanged, this, [this] { emit moved(cell()); });
}

void BoardCursor::moveTo(Cell cell) {
    if (indexOf(cell).isValid() && currentIndex() != indexOf(cell))
        setCurrentIndex(indexOf(cell), ClearAndSelect);
}

CellSet BoardCursor::selectedCells() const {
    CellSet cells;
    for (const QModelIndex& index : selectedIndexes())
        cells.insert({index.row(), index.column()});
    return cells.empty() ? CellSet{cell()} : cells;
}

void BoardCursor::selectCells(CellSet cells) {
    QItemSelection wanted;
    for (const Cell cell : cells)
        wanted.select(indexOf(cell), indexOf(cell));
    select(wanted, ClearAndSelect);
}

} // namespace lowbit
