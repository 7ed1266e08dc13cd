#pragma once

#include "ui/window/workbench.h"

namespace lowbit {

/// The actions that take what the board shows to the clipboard.
class BoardCopy {
    Q_DECLARE_TR_FUNCTIONS(BoardCopy)

public:
    static QAction* copyAction(Workbench& bench);
    static QList<QAction*> copyAsActions(Workbench& bench);

private:
    static void copyAs(Workbench& bench, Layout layout);
};

} // namespace lowbit
