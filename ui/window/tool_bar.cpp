#include "ui/window/tool_bar.h"

#include "ui/parts/widgets.h"

namespace lowbit {

ToolBar::ToolBar(const Commands& commands) : QToolBar(tr("Toolbar")) {
    setMovable(false);
    toggleViewAction()->setVisible(false);

    QHBoxLayout* left = makeRow({});
    left->setSpacing(2);
    for (QAction* action : commands.actions({CommandId::New, CommandId::Open, CommandId::Save}))
        left->addWidget(makeButton(action, ButtonRole::Flat));
    left->addSpacing(14);
    for (QAction* action : commands.actions({CommandId::Undo, CommandId::Redo}))
        left->addWidget(makeButton(action, ButtonRole::Flat));
    left->addStretch();

    QHBoxLayout* row = makeRow({});
    row->addLayout(left, 1);
    row->addWidget(makeSegments(
        commands.actions({CommandId::EditMode, CommandId::PlayMode, CommandId::SearchMode})));
    row->addLayout(
        makeRow({nullptr, makeButton(commands.action(CommandId::Solve), ButtonRole::Primary)}), 1);
    auto* strip = new QWidget;
    strip->setLayout(row);
    addWidget(strip);
}

} // namespace lowbit
