#pragma once

#include "ui/board/board_view.h"

namespace lowbit {

/// Places the board beside its panel. The board takes the largest square that leaves the panel its
/// minimum width, and the panel takes the rest.
///
/// This widget has no QLayout on purpose. The positions of the board and the panel depend only on
/// this widget's size, so nothing that appears in the panel can move the board or make the window
/// grow.
class BoardArea : public QWidget {
public:
    BoardArea(BoardView* board, QWidget* panel);

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    BoardView* board_;
    QWidget* panel_;
};

} // namespace lowbit
