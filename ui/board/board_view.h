#pragma once

#include "ui/board/board_model.h"
#include "ui/board/input.h"

#include <QTableView>

namespace lowbit {

/// The board on the screen. It shows its model, and reports keys and clicks. The active mode (Edit,
/// Play or Watch) decides what the keys and clicks mean.
class BoardView : public QTableView {
    Q_OBJECT

public:
    explicit BoardView(BoardModel& model, QWidget* parent = nullptr);

    const Scene& scene() const { return model_->scene(); }

    Cell currentCell() const { return model_->cursor().cell(); }
    void setCurrentCell(Cell cell) { model_->cursor().moveTo(cell); }
    /// Sets whether dragging, Shift and Ctrl can select several cells. It also reduces the
    /// selection to the current cell.
    void setSelectsMany(bool many);

    /// Centres the board in `space`, and makes the board as large as possible. The side of each
    /// cell is a whole number of pixels.
    void fitInto(const QRect& space);

    /// Does nothing. QTableView would jump to a cell that starts with the typed text.
    void keyboardSearch(const QString& /*search*/) override {}

signals:
    void typed(lowbit::Input input);
    /// Emitted for a key that could be a digit on another board, such as 7 on a 6 by 6 board.
    void otherSymbolTyped(const QString& symbol);
    void currentCellChanged();
    /// Emitted when the left mouse button is pressed in a cell. `candidate` is the digit whose
    /// pencil mark belongs at the clicked point, even if that mark is not drawn.
    void cellClicked(lowbit::Cell cell, lowbit::Digit candidate);
    void cellDoubleClicked(lowbit::Cell cell, lowbit::Digit candidate);
    /// Emitted when the mouse, or Shift with an arrow key, drags the cursor into another cell.
    void dragged(lowbit::Cell from, lowbit::Cell to);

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
    bool isMeantAsDigit(const QKeyEvent& event) const;
    bool extendSelection(const QKeyEvent& event);
    Digit candidateAt(QPointF point) const;

    BoardModel* model_;
    QRect space_;     ///< The last argument of fitInto().
    QPointF dragged_; ///< The last position of the mouse during a drag.
};

} // namespace lowbit
