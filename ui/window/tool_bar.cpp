#include "ui/window/tool_bar.h"

namespace lowbit {

ToolBar::ToolBar(const Workbench& bench, const QList<QAction*>& fileActions,
                 const QList<QAction*>& undoActions)
    : QToolBar(tr("Toolbar")) {
    setMovable(false);
    toggleViewAction()->setVisible(false);

    QHBoxLayout* left = makeRow({});
    left->setSpacing(2);
    for (QAction* action : fileActions + undoActions)
        left->addWidget(makeButton(action, ButtonRole::Flat));
    left->insertSpacing(static_cast<int>(fileActions.size()), 14);
    left->addStretch();

    QHBoxLayout* row = makeRow({});
    row->addLayout(left, 1);
    row->addWidget(makeSegments(bench.stage->modeActions()));
    row->addLayout(makeRow({nullptr, makeButton(bench.edit.solveAction(), ButtonRole::Primary)}),
                   1);
    auto* strip = new QWidget;
    strip->setLayout(row);
    addWidget(strip);
}

} // namespace lowbit
