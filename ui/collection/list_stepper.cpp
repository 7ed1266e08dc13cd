#include "ui/collection/list_stepper.h"

#include "core/wording/board_text.h"
#include "ui/parts/announcement.h"

namespace lowbit {

ListStepper::ListStepper(const Document& document, const CollectionPanel& panel, Commands& commands)
    : document_(&document), panel_(&panel), commands_(&commands) {
    const auto makeArrow = [&](CommandId id, const QString& arrow) {
        QAction* action = commands.action(id);
        QToolButton* button = makeButton(labelled(action, arrow), ButtonRole::Flat);
        button->setAccessibleName(withoutMnemonic(action->text()));
        return button;
    };
    QAction* showList = labelled(commands.action(CommandId::ShowList), tr("List"));
    place_->setAlignment(Qt::AlignCenter);
    QHBoxLayout* row = makeRow({makeArrow(CommandId::PreviousPuzzle, "←"), place_,
                                makeArrow(CommandId::NextPuzzle, "→"), makeButton(showList)});
    row->setSpacing(2);
    row->setSizeConstraint(QLayout::SetNoConstraint);
    setLayout(row);

    connect(panel_, &CollectionPanel::listChanged, this, &ListStepper::refresh);
    connect(document_, &Document::currentChanged, this, &ListStepper::refresh);
    connect(commands_, &Commands::modeChanged, this, &ListStepper::refresh);
    connect(showList, &QAction::toggled, this, &ListStepper::refresh);
    hide();
}

void ListStepper::refresh() {
    const bool isListShown = commands_->action(CommandId::ShowList)->isChecked();
    setVisible(document_->contents().isCollection() &&
               (commands_->mode() != ModeId::Edit || !isListShown));
    if (isHidden())
        return;
    const QString count = BoardText::number(panel_->listed().size());
    const std::optional<int> row = panel_->currentRow();
    const QString number = row ? BoardText::number(static_cast<std::size_t>(*row) + 1) : "–";
    place_->setText(tr("%1 of %2").arg(number, count));
    // The label is as wide as its longest text, so that the arrows do not move between two clicks.
    place_->setMinimumWidth(fontMetrics().horizontalAdvance(tr("%1 of %2").arg(count, count)) + 4);
    announce(*place_, tr("Puzzle %1 of %2").arg(number, count));
}

} // namespace lowbit
