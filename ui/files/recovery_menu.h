#pragma once

#include "ui/files/recovery.h"

#include <QMenu>

namespace lowbit {

/// The menu of all unsaved work that can be restored, including work that the user has discarded.
class RecoveryMenu : public QMenu {
    Q_OBJECT

public:
    RecoveryMenu(Recovery& recovery, QWidget* parent);

private:
    void fill();

    Recovery* recovery_;
};

} // namespace lowbit
