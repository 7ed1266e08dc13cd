#pragma once

#include "core/board/cell_set.h"

#include <QItemSelectionModel>

namespace lowbit {

/// The board's current cell and selected cells, as a Cell and a CellSet instead of model indexes.
///
/// This object is the only place that holds the current cell and the selection. Every view of the
/// board uses this object as its selection model, and the modes Edit, Play and Watch all read it.
class BoardCursor : public QItemSelectionModel {
    Q_OBJECT

public:
    /// The cursor starts in the top left cell. The model becomes its parent.
    explicit BoardCursor(QAbstractItemModel* board);

    Cell cell() const { return {currentIndex().row(), currentIndex().column()}; }
    /// Moves the cursor and selects only that cell. Does nothing if the cursor is there already, or
    /// if the board has no such cell.
    void moveTo(Cell cell);

    /// Returns the selected cells, or the current cell if nothing is selected.
    CellSet selectedCells() const;
    void selectCells(CellSet cells);

signals:
    void moved(lowbit::Cell cell);

private:
    QModelIndex indexOf(Cell cell) const { return model()->index(cell.row(), cell.column()); }
};

} // namespace lowbit
