#pragma once

#include "ui/window/workbench.h"

#include <QStatusBar>

namespace lowbit {

/// What is known of the puzzle on the board, and where it is kept.
class StatusLine : public QStatusBar {
    Q_OBJECT

public:
    explicit StatusLine(Workbench& bench);

private:
    void refresh();

    Workbench* bench_;
    QLabel* verdict_;
    QLabel* facts_;
    QLabel* file_;
};

} // namespace lowbit
