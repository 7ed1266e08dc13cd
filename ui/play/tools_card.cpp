#include "ui/play/tools_card.h"

#include <QFormLayout>

namespace lowbit {

ToolsCard::ToolsCard(const Commands& commands) {
    setAccessibleName(commands.action(CommandId::MoreTools)->iconText());
    auto* form = new QFormLayout;
    form->setVerticalSpacing(4);
    column()->addLayout(form);
    const auto addRow = [form](const QString& label, const QList<QAction*>& actions) {
        QHBoxLayout* row = makeRow({});
        row->setSpacing(3);
        for (QAction* action : actions) {
            QToolButton* button = makeButton(action);
            button->setProperty("dense",
                                !action->icon().isNull() || action->iconText().size() == 1);
            button->setIconSize({18, 18});
            button->setAccessibleName(action->toolTip());
            button->setAccessibleDescription(label);
            row->addWidget(button);
        }
        row->addStretch();
        form->addRow(makeLabel(label, Tone::Muted), row);
    };
    addRow(tr("Tools"), commands.actions({CommandId::CornerMarks, CommandId::LinkCandidates,
                                          CommandId::SwitchClueAndEntry}));
    addRow(tr("Colour"), commands.actions({CommandId::Colours, CommandId::ColourCandidates,
                                           CommandId::FillCells}));
    addRow(tr("Highlight"),
           commands.actions({CommandId::HighlightDigits, CommandId::HighlightPairs}));
    addRow(tr("What if"), commands.actions({CommandId::SetBookmark, CommandId::ReturnToBookmark,
                                            CommandId::KeepSinceBookmark}));
}

} // namespace lowbit
