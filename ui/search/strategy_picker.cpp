#include "ui/search/strategy_picker.h"

#include "core/wording/search_text.h"

#include <span>

namespace lowbit {

StrategyPicker::StrategyPicker() {
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    for (const StrategyRow& strategy : strategyTable) {
        auto* button = buttons_.at(static_cast<std::size_t>(strategy.id)) = new QToolButton(this);
        button->setProperty("role", "tab");
        button->setText(SearchText::shortName(strategy.id));
        button->setAccessibleName(SearchText::name(strategy.id));
        button->setToolTip(SearchText::name(strategy.id) + '\n' + SearchText::idea(strategy.id));
        button->setCheckable(true);
        button->setFocusPolicy(Qt::TabFocus);
        connect(button, &QToolButton::clicked, this,
                [this, id = strategy.id] { emit toggled(id); });
    }
}

/// Places the buttons in centred rows: one row if they fit, and otherwise two rows.
void StrategyPicker::resizeEvent(QResizeEvent* /*event*/) {
    constexpr int gap = 3;
    const auto widthOf = [](std::span<QToolButton* const> row) {
        int total = -gap;
        for (const QToolButton* button : row)
            total += button->sizeHint().width() + gap;
        return total;
    };
    const std::size_t perRow =
        widthOf(buttons_) <= width() ? buttons_.size() : (buttons_.size() + 1) / 2;
    int top = 0;
    for (std::span<QToolButton* const> rest = buttons_; !rest.empty();) {
        const auto row = rest.first(std::min(perRow, rest.size()));
        int left = (width() - widthOf(row)) / 2;
        for (QToolButton* button : row) {
            button->setGeometry({QPoint(left, top), button->sizeHint()});
            left += button->width() + gap;
        }
        top += row.front()->height() + gap;
        rest = rest.subspan(row.size());
    }
    setFixedHeight(top);
}

void StrategyPicker::setState(Strategy strategy, bool chosen, bool enabled) {
    QToolButton* button = buttons_.at(static_cast<std::size_t>(strategy));
    button->setChecked(chosen);
    button->setEnabled(chosen || enabled);
}

} // namespace lowbit
