#include "ui/window/central_widget.h"

#include "ui/window/board_area.h"

namespace lowbit {

CentralWidget::CentralWidget(BoardView* board, QWidget* sidebar, const QList<Mode*>& modes) {
    auto* side = new QWidget;
    auto* panels = new QVBoxLayout(side);
    panels->setContentsMargins(0, 0, 0, 0);
    panels->setSpacing(10);
    splitter_ = new SidebarSplitter(sidebar, new BoardArea(board, side));

    // Apply the style sheet now. Otherwise that work would delay the first frame of a large file.
    sidebar->ensurePolished();

    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(14, 10, 14, 2);
    column->setSpacing(10);
    column->addWidget(splitter_, 1);

    const auto showWith = [](const Mode* mode, QWidget* widget) {
        widget->setVisible(mode->isActive());
        connect(mode, &Mode::activeChanged, widget, &QWidget::setVisible);
    };
    for (const Mode* mode : modes) {
        QWidget* panel = makeScrollable(mode->panel());
        panels->addWidget(panel, 1);
        showWith(mode, panel);
        if (mode->footer() != nullptr) {
            column->addWidget(mode->footer());
            showWith(mode, mode->footer());
        }
    }
}

} // namespace lowbit
