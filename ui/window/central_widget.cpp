#include "ui/window/central_widget.h"

#include "ui/window/board_area.h"

namespace lowbit {

CentralWidget::CentralWidget(BoardView* board, QWidget* sidebar, const QList<Mode*>& modes) {
    auto* side = new QWidget;
    panels_ = new QVBoxLayout(side);
    panels_->setContentsMargins(0, 0, 0, 0);
    splitter_ = new SidebarSplitter(sidebar, new BoardArea(board, side));

    // Apply the style sheet to the sidebar now. Otherwise Qt would do that when a collection is
    // opened, and the list would appear later.
    sidebar->ensurePolished();

    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(14, 10, 14, 2);
    column->setSpacing(10);
    column->addWidget(splitter_, 1);

    for (const Mode* mode : modes) {
        notAdded_ << mode;
        if (mode->isActive())
            add(mode);
        connect(mode, &Mode::activeChanged, this, [this, mode] { add(mode); });
    }
}

CentralWidget::~CentralWidget() {
    for (const Mode* mode : std::as_const(notAdded_)) {
        delete mode->panel();
        delete mode->footer();
    }
}

/// Adds the widgets of a mode that has just become active, unless they were added before.
void CentralWidget::add(const Mode* mode) {
    if (!notAdded_.removeOne(mode))
        return;
    const auto addTo = [mode](QLayout* layout, QWidget* widget) {
        layout->addWidget(widget);
        widget->show();
        connect(mode, &Mode::activeChanged, widget, &QWidget::setVisible);
    };
    addTo(panels_, makeScrollable(mode->panel()));
    if (mode->footer() != nullptr)
        addTo(layout(), mode->footer());
}

} // namespace lowbit
