#pragma once

#include "ui/board/board_view.h"
#include "ui/board/mode.h"
#include "ui/window/sidebar_splitter.h"

namespace lowbit {

/// Lays out the window. From left to right come the sidebar, the board, and the active mode's
/// panel. A mode can also have a wide widget at the bottom, its footer.
///
/// A mode's widgets are added only when the mode is first used. Applying the style sheet to all of
/// them at once would make the program start more slowly.
class CentralWidget : public QWidget {
    Q_OBJECT

public:
    CentralWidget(BoardView* board, QWidget* sidebar, const QList<Mode*>& modes);
    Q_DISABLE_COPY_MOVE(CentralWidget)
    ~CentralWidget() override;

    /// Gives the sidebar its preferred width, unless the person has dragged it to another width.
    void fitSidebar() { splitter_->fitSidebar(); }

private:
    void add(const Mode* mode);

    SidebarSplitter* splitter_;
    QVBoxLayout* panels_;
    QList<const Mode*> notAdded_;
};

} // namespace lowbit
