#pragma once

#include "ui/board/input.h"
#include "ui/document/document.h"
#include "ui/parts/widgets.h"

namespace lowbit {

/// The panel of Edit mode. The digit pad and the puzzle's title are at the top. Below them is the
/// widget `verdict`. While the board is empty, the widget `start` is shown there instead, which
/// offers ways to get a puzzle.
class EditPanel : public QWidget {
    Q_OBJECT

public:
    EditPanel(Document& document, QAction* drawRegions, QWidget* start, QWidget* verdict);

signals:
    void typed(lowbit::Input input);

private:
    Card* makeCluesCard(Document& document, QAction* drawRegions);
    static QString instructions(const Board& board, bool drawsRegions);
};

} // namespace lowbit
