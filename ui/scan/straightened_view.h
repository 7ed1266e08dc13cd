#pragma once

#include "core/board/cell.h"

#include <QWidget>

namespace lowbit {

/// Shows the picture's grid straightened into a square, and outlines the doubtful cells and the
/// board's cursor on it.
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
