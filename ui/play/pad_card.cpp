#include "ui/play/pad_card.h"

#include "ui/parts/announcement.h"

#include <QFormLayout>

namespace lowbit {

PadCard::PadCard(const GameClock& clock, DigitPad* pad, const PlayTools& tools,
                 const Commands& commands) {
    QLabel* time = makeHeading();
    time->setAccessibleDescription(tr("Time played"));
    QAction* showTimer = commands.action(CommandId::ShowTimer);
    QAction* moreTools = commands.action(CommandId::MoreTools);
    const auto showTime = [&clock, showTimer, time] {
        time->setText(showTimer->isChecked() ? clock.text() : QString());
    };
    connect(&clock, &GameClock::ticked, time, showTime);
    connect(showTimer, &QAction::toggled, time, showTime);
    showTime();
    column()->addLayout(makeRow(
        {time, nullptr, makeButton(commands.action(CommandId::PauseTimer), ButtonRole::Flat),
         makeButton(commands.action(CommandId::Restart), ButtonRole::Flat),
         makeButton(moreTools, ButtonRole::Flat)}));
    column()->addWidget(pad);

    QLabel* tip = makeParagraph(tools.tip());
    tip->setAlignment(Qt::AlignVCenter);
    tip->setIndent(4);
    // Reserve two lines, so that a longer tip does not move the other widgets.
    tip->setMinimumHeight(2 * fontMetrics().lineSpacing());
    connect(&tools, &PlayTools::changed, tip, [&tools, tip] {
        if (tip->text() == tools.tip())
            return;
        tip->setText(tools.tip());
        announce(*tip, tools.tip());
    });
    QHBoxLayout* pencils = makeRow({makeButton(commands.action(CommandId::PencilMarks)),
                                    makeButton(commands.action(CommandId::AutomaticMarks))});
    pencils->addWidget(tip, 1);
    column()->addLayout(pencils);

    QWidget* extraTools = makeExtraTools(commands);
    column()->addWidget(extraTools);
    extraTools->setVisible(moreTools->isChecked());
    connect(moreTools, &QAction::toggled, extraTools, &QWidget::setVisible);
}

QWidget* PadCard::makeExtraTools(const Commands& commands) {
    auto* tools = new QWidget;
    auto* form = new QFormLayout(tools);
    form->setContentsMargins(0, 0, 0, 0);
    form->setVerticalSpacing(4);
    const auto addRow = [form](const QString& label, const QList<QAction*>& ofRow) {
        QHBoxLayout* row = makeRow({});
        row->setSpacing(3);
        for (QAction* action : ofRow) {
            QToolButton* button = makeButton(action);
            button->setProperty("dense",
                                !action->icon().isNull() || action->iconText().size() == 1);
            button->setIconSize({20, 20});
            button->setAccessibleName(action->toolTip());
            row->addWidget(button);
        }
        row->addStretch();
        form->addRow(makeLabel(label, Tone::Muted), row);
    };
    addRow(tr("Tools"), commands.actions({CommandId::CornerMarks, CommandId::LinkCandidates,
                                          CommandId::SwitchClueAndEntry}));
    addRow(tr("Colour"), commands.actions({CommandId::Colours, CommandId::ColourCandidates}));
    addRow(tr("Highlight"),
           commands.actions({CommandId::HighlightDigits, CommandId::HighlightPairs}));
    addRow(tr("What if"), commands.actions({CommandId::SetBookmark, CommandId::ReturnToBookmark,
                                            CommandId::KeepSinceBookmark}));
    return tools;
}

} // namespace lowbit
