#include "ui/window/tool_bar.h"

#include "ui/parts/widgets.h"

namespace lowbit {

ToolBar::ToolBar(const WindowActions& actions) : QToolBar(tr("Toolbar")) {
    setMovable(false);
    toggleViewAction()->setVisible(false);

    QHBoxLayout* left = makeRow({});
    left->setSpacing(2);
    for (QAction* action : actions.commonFile + actions.undoAndRedo)
        left->addWidget(makeButton(action, ButtonRole::Flat));
    left->insertSpacing(static_cast<int>(actions.commonFile.size()), 14);
    left->addStretch();

    QHBoxLayout* row = makeRow({});
    row->addLayout(left, 1);
    row->addWidget(makeSegments(actions.modes));
    row->addLayout(makeRow({nullptr, makeButton(actions.solve, ButtonRole::Primary)}), 1);
    auto* strip = new QWidget;
    strip->setLayout(row);
    addWidget(strip);
}

} // namespace lowbit
