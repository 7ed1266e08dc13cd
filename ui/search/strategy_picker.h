#pragma once

#include "core/search/strategies.h"

#include <QToolButton>

namespace lowbit {

/// A row of buttons, to choose several strategies with.
class StrategyPicker : public QWidget {
    Q_OBJECT

public:
    StrategyPicker();

    void setState(Strategy strategy, bool chosen, bool enabled);

signals:
    /// The button shows the change only once setState() confirms it.
    void toggled(lowbit::Strategy strategy);

private:
    std::array<QToolButton*, strategyTable.size()> buttons_{};
};

} // namespace lowbit
