#pragma once

#include "ui/commands/commands.h"

#include <QToolBar>

class QToolButton;

namespace lowbit {

/// Holds the commonest commands on the left, the modes in the middle, and the primary button on the
/// right. The primary button offers the likeliest next step: Solve and then Save Solution in Edit,
/// Hint and then Apply in Play, and Run in Watch.
class ToolBar : public QToolBar {
    Q_OBJECT

public:
    /// `stepper` goes between the modes and the primary button.
    ToolBar(const Commands& commands, QWidget* stepper);

    void setSolutionShown(bool isShown);

private:
    void updatePrimary();

    const Commands* commands_;
    QToolButton* primary_;
    bool isSolutionShown_ = false;
};

} // namespace lowbit
