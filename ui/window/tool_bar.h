#pragma once

#include "ui/commands/commands.h"

#include <QToolBar>

class QToolButton;

namespace lowbit {

/// The toolbar has the most common commands on the left, the mode buttons in the middle, and one
/// highlighted "primary" button on the right. The primary button runs the command that the user
/// most likely wants next:
///
/// - In Edit mode: Solve, or Save Solution while a solution is shown.
/// - In Play mode: Hint, or Apply Step once the whole hint is shown.
/// - In Watch mode: Run or Pause.
///
/// The panel of the mode My Solver has its own primary button, so the toolbar shows none there. The
/// button of that mode appears only while the mode is in use.
class ToolBar : public QToolBar {
    Q_OBJECT

public:
    /// `stepper` is the widget with arrows to the previous and the next puzzle. It is placed
    /// between the mode buttons and the primary button.
    ToolBar(const Commands& commands, QWidget* stepper);

    void setSolutionShown(bool isShown);
    void setSolverOpen(bool isOpen);

private:
    void updatePrimary();
    void updateSolverButton();

    const Commands* commands_;
    QToolButton* primary_;
    QWidget* solverButton_;
    bool isSolutionShown_ = false;
    bool isSolverOpen_ = false;
};

} // namespace lowbit
