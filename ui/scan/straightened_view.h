#pragma once

#include "core/board/cell.h"

#include <QWidget>

namespace lowbit {

/// Shows the grid from a picture, straightened into a square. It draws a frame around each cell
/// that may have been misread, and around the cell that the board's cursor is on.
class StraightenedView : public QWidget {
    Q_OBJECT

public:
    explicit StraightenedView(QWidget* parent);

    void setImage(const QImage& square);
    void setMarks(CellSet doubtful, Cell cursor);

signals:
    void cellClicked(lowbit::Cell cell);

protected:
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;

private:
    QImage square_;
    CellSet doubtful_;
    Cell cursor_;
};

} // namespace lowbit
