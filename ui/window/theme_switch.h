#pragma once

#include "ui/theme/desktop.h"

#include <QAction>

namespace lowbit {

/// The choice of theme: remembered, applied at once, and reapplied when the system's changes.
class ThemeSwitch : public QObject {
    Q_OBJECT

public:
    explicit ThemeSwitch(QWidget& window);

    /// As it was when Lowbit last ran.
    static Appearance chosen();
    QList<QAction*> actions() const { return actions_; }

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void apply();
    void followSystem();

    Desktop desktop_{this};
    Appearance chosen_ = chosen();
    QList<QAction*> actions_;
};

} // namespace lowbit
