#pragma once

#include "ui/board/board_model.h"
#include "ui/board/input.h"

#include <QTableView>

namespace lowbit {

/// The board. It shows its model and reports input; what the input means is up to the mode.
class BoardView : public QTableView {
    Q_OBJECT

public:
    explicit BoardView(BoardModel& model, QWidget* parent = nullptr);

    const Scene& scene() const { return model_->scene(); }

    Cell currentCell() const { return BoardModel::cellAt(currentIndex()); }
    void setCurrentCell(Cell cell);

    /// The selected cells, or else the current one.
    CellSet selectedCells() const;
    void selectCells(CellSet cells);
    /// Lets dragging, Shift and Ctrl select several cells. Either way, just the current one is now.
    void setSelectsMany(bool many);

    /// Becomes the largest board of whole-pixel cells that the space holds.
    void fitInto(const QRect& space);

    void keyboardSearch(const QString& /*search*/) override {}

signals:
    void typed(lowbit::Input input);
    void currentCellChanged();
    /// With the left button, on the place of this candidate.
    void cellClicked(lowbit::Cell cell, lowbit::Digit candidate);

    void cellDoubleClicked(lowbit::Cell cell, lowbit::Digit candidate);
    void selectedCellsChanged();

protected:
    bool event(QEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void inputMethodEvent(QInputMethodEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* /*event*/) override {}
    void mouseDoubleClickEvent(QMouseEvent* event) override;

    void paintEvent(QPaintEvent* event) override;
    void focusInEvent(QFocusEvent* event) override;
    void currentChanged(const QModelIndex& current, const QModelIndex& previous) override;

private:
    bool selectsMany() const { return selectionMode() == ExtendedSelection; }
    bool extendSelection(const QKeyEvent& event);
    Digit candidateAt(QPointF point) const;

    BoardModel* model_;
    QPointF dragged_; ///< Where a drag has come to.
};

} // namespace lowbit
