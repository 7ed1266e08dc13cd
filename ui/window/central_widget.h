#pragma once

#include "ui/board/board_view.h"
#include "ui/board/mode.h"
#include "ui/window/sidebar_splitter.h"

namespace lowbit {

/// Lays out the window. From left to right come the sidebar, the board, and the active mode's
/// panel. The mode's footer is at the bottom.
class CentralWidget : public QWidget {
    Q_OBJECT

public:
    CentralWidget(BoardView* board, QWidget* sidebar, const QList<Mode*>& modes);

    /// Gives the sidebar its preferred width, unless the person has dragged it to another width.
    void fitSidebar() { splitter_->fitSidebar(); }

private:
    SidebarSplitter* splitter_;
};

} // namespace lowbit
