#include "ui/play/pad_card.h"

namespace lowbit {

PadCard::PadCard(const Stopwatch& stopwatch, DigitPad* pad, const Actions& actions) {
    QLabel* time = makeHeading();
    time->setAccessibleDescription(tr("Time played"));
    connect(&stopwatch, &Stopwatch::ticked, time,
            [&stopwatch, time] { time->setText(stopwatch.text()); });
    column()->addLayout(makeRow({time, nullptr, makeButton(actions.pause, ButtonRole::Flat),
                                 makeButton(actions.restart, ButtonRole::Flat)}));
    column()->addWidget(pad);

    QLabel* tip = makeParagraph(tr("P switches the pencil; a right click marks too."));
    tip->setAlignment(Qt::AlignVCenter);
    tip->setIndent(4);
    QHBoxLayout* tools = makeRow({makeButton(actions.pencil), makeButton(actions.automatic)});
    tools->addWidget(tip, 1);
    column()->addLayout(tools);
}

} // namespace lowbit
