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
    void addFileMenu();
    void addEditMenu();
    void addPuzzleMenu();
    void addCollectionMenu();
    void addViewMenu();
    void addHelpMenu();
    void addToolBar();

    QMainWindow* window_;
    Workbench* bench_;
    QList<QAction*> common_;
};

} // namespace lowbit
