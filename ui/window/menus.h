#pragma once

#include "ui/window/workbench.h"

class QMainWindow;

namespace lowbit {

/// Puts every action of the workbench in a menu, and the commonest on the toolbar.
class Menus : public QObject {
    Q_OBJECT

public:
    Menus(QMainWindow& window, Workbench& bench);

private:
    // These two return the actions that the toolbar repeats.
    QList<QAction*> addFileMenu();
    QList<QAction*> addEditMenu();

    void addPuzzleMenu();
    void addCollectionMenu();
    void addViewMenu();
    void addHelpMenu();

    QMainWindow* window_;
    Workbench* bench_;
};

} // namespace lowbit
