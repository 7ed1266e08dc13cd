#pragma once

#include "ui/files/recovery.h"

#include <QMenu>

namespace lowbit {

/// The menu of the unsaved work that can be restored, whether it is on offer or was discarded.
class RecoveryMenu : public QMenu {
    Q_OBJECT

public:
    RecoveryMenu(Recovery& recovery, QWidget* parent);

private:
    void fill();

    Recovery* recovery_;
};

} // namespace lowbit
