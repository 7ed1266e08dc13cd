#pragma once

#include "ui/window/workbench.h"

#include <QToolBar>

namespace lowbit {

/// The commonest actions on the left, the modes in the middle, and Solve on the right.
class ToolBar : public QToolBar {
    Q_OBJECT

public:
    ToolBar(const Workbench& bench, const QList<QAction*>& fileActions,
            const QList<QAction*>& undoActions);
};

} // namespace lowbit
