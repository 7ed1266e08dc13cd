#pragma once

#include "ui/board/board_view.h"

namespace lowbit {

/// The board beside its panel. The board takes the largest square that leaves the panel its least
/// width, and the panel takes what the board cannot use.
///
/// It has no layout on purpose. Both places follow from its own size alone, so nothing that the
/// panel comes to show can move the board or make the window grow.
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
