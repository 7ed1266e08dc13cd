#include "ui/play/pad_card.h"

#include "ui/parts/announcement.h"

namespace lowbit {

PadCard::PadCard(const GameClock& clock, DigitPad* pad, const PlayTools& tools,
                 const Commands& commands) {
    QLabel* time = makeHeading();
    time->setAccessibleDescription(tr("Time played"));
    QAction* showTimer = commands.action(CommandId::ShowTimer);
    const auto showTime = [&clock, showTimer, time] {
        time->setText(showTimer->isChecked() ? clock.text() : QString());
    };
    connect(&clock, &GameClock::ticked, time, showTime);
    connect(showTimer, &QAction::toggled, time, showTime);
    showTime();
    column()->addLayout(makeRow(
        {time, nullptr, makeButton(commands.action(CommandId::PauseTimer), ButtonRole::Flat),
         makeButton(commands.action(CommandId::MoreTools), ButtonRole::Flat)}));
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
}

} // namespace lowbit
