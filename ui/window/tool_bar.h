#pragma once

#include "ui/commands/commands.h"

#include <QToolBar>

namespace lowbit {

/// Holds the commonest commands on the left, the modes in the middle, and Solve on the right.
class ToolBar : public QToolBar {
    Q_OBJECT

public:
    explicit ToolBar(const Commands& commands);
};

} // namespace lowbit
