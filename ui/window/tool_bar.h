#pragma once

#include "ui/window/window_actions.h"

#include <QToolBar>

namespace lowbit {

/// The commonest actions on the left, the modes in the middle, and Solve on the right.
class ToolBar : public QToolBar {
    Q_OBJECT

public:
    explicit ToolBar(const WindowActions& actions);
};

} // namespace lowbit
