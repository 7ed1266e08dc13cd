#pragma once

#include "ui/playback/playback_controller.h"

#include <QMenu>

namespace lowbit {

/// Shows and changes where playing stops: at a line, a cell, a depth or a dead end.
class BreakpointMenu : public QMenu {
    Q_OBJECT

public:
    /// `cursor` tells where the board's is.
    BreakpointMenu(PlaybackController& playback, std::function<Cell()> cursor, QWidget* window);

    QAction* cellAction() const { return cell_; }

private:
    QAction* changing(const QString& text, const std::function<void(Breakpoints&)>& change);
    void askForDepth();
    void refresh();

    PlaybackController* playback_;
    std::function<Cell()> cursor_;
    QAction* cell_;
    QAction* depth_;
    QAction* deadEnds_;
    std::vector<std::pair<Phase, QAction*>> lines_;
};

} // namespace lowbit
