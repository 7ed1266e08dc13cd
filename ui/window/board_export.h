#pragma once

#include "ui/window/workbench.h"

namespace lowbit {

/// The actions that take what the board shows to the clipboard or to a picture.
class BoardExport {
    Q_DECLARE_TR_FUNCTIONS(BoardExport)

public:
    static QAction* copyAction(Workbench& bench);
    static QList<QAction*> copyAsActions(Workbench& bench);
    static QList<QAction*> fileActions(Workbench& bench);

private:
    static void copyAs(Workbench& bench, Layout layout);
};

} // namespace lowbit
