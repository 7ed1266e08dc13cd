#include "ui/search/strategy_picker.h"

#include "core/wording/search_text.h"
#include "ui/parts/widgets.h"

namespace lowbit {

StrategyPicker::StrategyPicker() {
    QHBoxLayout* row = makeRow({nullptr});
    row->setSpacing(3);
    setLayout(row);
    for (const StrategyRow& strategy : strategyTable) {
        auto* button = buttons_.at(static_cast<std::size_t>(strategy.id)) = new QToolButton;
        button->setProperty("role", "tab");
        button->setText(SearchText::shortName(strategy.id));
        button->setAccessibleName(SearchText::name(strategy.id));
        button->setToolTip(SearchText::name(strategy.id) + '\n' + SearchText::idea(strategy.id));
        button->setCheckable(true);
        button->setFocusPolicy(Qt::TabFocus);
        connect(button, &QToolButton::clicked, this,
                [this, id = strategy.id] { emit toggled(id); });
        row->addWidget(button);
    }
    row->addStretch();
}

void StrategyPicker::setState(Strategy strategy, bool chosen, bool enabled) {
    QToolButton* button = buttons_.at(static_cast<std::size_t>(strategy));
    button->setChecked(chosen);
    button->setEnabled(chosen || enabled);
}

} // namespace lowbit
