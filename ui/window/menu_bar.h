#pragma once

#include "ui/window/window_actions.h"

#include <QMenuBar>

namespace lowbit {

/// Every action of the window, in a menu.
class MenuBar : public QMenuBar {
    Q_OBJECT

public:
    MenuBar(const WindowActions& actions, QWidget& window);

private:
    void addFileMenu(const WindowActions& actions);
    void addEditMenu(const WindowActions& actions);
    void addViewMenu(const WindowActions& actions);
    void addHelpMenu(const WindowActions& actions);
};

} // namespace lowbit
