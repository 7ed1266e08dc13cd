#include "ui/play/pad_card.h"

#include "ui/parts/announcement.h"

#include <QFormLayout>

namespace lowbit {

PadCard::PadCard(const GameClock& clock, DigitPad* pad, const PlayTools& tools,
                 const ToolActions& actions) {
    QLabel* time = makeHeading();
    time->setAccessibleDescription(tr("Time played"));
    const auto showTime = [&clock, time] {
        time->setText(clock.showAction()->isChecked() ? clock.stopwatch().text() : QString());
    };
    connect(&clock.stopwatch(), &Stopwatch::ticked, time, showTime);
    connect(clock.showAction(), &QAction::toggled, time, showTime);
    column()->addLayout(makeRow({time, nullptr, makeButton(clock.pauseAction(), ButtonRole::Flat),
                                 makeButton(clock.restartAction(), ButtonRole::Flat),
                                 makeButton(actions.showMore, ButtonRole::Flat)}));
    column()->addWidget(pad);

    QLabel* tip = makeParagraph(tools.tip());
    tip->setAlignment(Qt::AlignVCenter);
    tip->setIndent(4);
    tip->setMinimumHeight(2 * fontMetrics().lineSpacing()); // So that its words move nothing.
    connect(&tools, &PlayTools::changed, tip, [&tools, tip] {
        if (tip->text() == tools.tip())
            return;
        tip->setText(tools.tip());
        announce(*tip, tools.tip());
    });
    QHBoxLayout* pencils = makeRow({makeButton(actions.pencil), makeButton(actions.automatic)});
    pencils->addWidget(tip, 1);
    column()->addLayout(pencils);

    QWidget* further = makeFurtherTools(actions);
    column()->addWidget(further);
    further->setVisible(actions.showMore->isChecked());
    connect(actions.showMore, &QAction::toggled, further, &QWidget::setVisible);
}

QWidget* PadCard::makeFurtherTools(const ToolActions& actions) {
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
    addRow(tr("Tools"), {actions.corner, actions.link, actions.switchKind});
    addRow(tr("Colour"), actions.colours + QList{actions.candidateColour});
    addRow(tr("Highlight"), actions.highlights);
    addRow(tr("What if"), actions.whatIf);
    return tools;
}

} // namespace lowbit
