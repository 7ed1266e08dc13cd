#pragma once

#include "core/search/strategies.h"

#include <QToolButton>

namespace lowbit {

/// A row of toggle buttons, one for each strategy. In a narrow panel the row wraps.
class StrategyPicker : public QWidget {
    Q_OBJECT

public:
    StrategyPicker();

    /// Updates a strategy's button. The button of a chosen strategy always stays enabled.
    void setState(Strategy strategy, bool chosen, bool enabled);

signals:
    /// Emitted on a click. The receiver accepts or refuses the change by calling setState().
    void toggled(lowbit::Strategy strategy);

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    std::array<QToolButton*, strategyTable.size()> buttons_{};
};

} // namespace lowbit
