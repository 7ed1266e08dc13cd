#include "ui/search/transport_bar.h"

#include "ui/wording/board_text.h"
#include "ui/wording/search_text.h"

#include <QComboBox>
#include <QSlider>

namespace lowbit {

TransportBar::TransportBar(PlaybackController& playback, const Actions& actions)
    : timeline_(new Timeline(playback, actions.wholeTimeline)) {
    QHBoxLayout* row = makeRow({});
    row->setSpacing(1);
    for (QAction* action : actions.buttons)
        row->addWidget(
            makeButton(action, action == actions.play ? ButtonRole::Round : ButtonRole::Flat));

    auto* speed = new QSlider(Qt::Horizontal);
    speed->setRange(0, playingSpeeds.size() - 1);
    speed->setPageStep(1);
    speed->setFixedWidth(110);
    speed->setFocusPolicy(Qt::TabFocus);
    speed->setAccessibleName(tr("Speed"));
    speed->setToolTip(tr("Speed"));
    QLabel* rate = makeLabel();
    rate->setMinimumWidth(fontMetrics().horizontalAdvance(tr("%1 steps/s").arg("100k")));
    const auto showSpeed = [=, &playback] {
        const auto steps = static_cast<StepCount>(playingSpeeds.at(playback.speed()));
        speed->setValue(static_cast<int>(playback.speed()));
        rate->setText(speed->value() == speed->maximum() ? tr("Flat out")
                      : steps == 1                       ? tr("1 step/s")
                                   : tr("%1 steps/s").arg(SearchText::brief(steps)));
    };
    showSpeed();
    connect(&playback, &PlaybackController::speedChanged, this, showSpeed);
    connect(speed, &QSlider::valueChanged, this,
            [&playback](int value) { playback.setSpeed(static_cast<std::size_t>(value)); });

    auto* strategy = new QComboBox;
    strategy->setFocusPolicy(Qt::TabFocus);
    strategy->setAccessibleName(tr("Strategy"));
    strategy->setToolTip(tr("How the search picks the next cell"));
    for (QAction* action : actions.strategies) {
        connect(action, &QAction::triggered, strategy,
                [strategy, index = strategy->count()] { strategy->setCurrentIndex(index); });
        strategy->addItem(action->iconText());
    }
    connect(strategy, &QComboBox::activated, this,
            [actions](int index) { actions.strategies[index]->trigger(); });

    QLabel* counts = makeLabel();
    counts->setAlignment(Qt::AlignRight | Qt::AlignVCenter);
    counts->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    connect(&playback, &PlaybackController::frameChanged, counts, [counts, &playback] {
        const auto& frame = playback.frame();
        counts->setText(frame ? counters(*frame) : QString());
    });

    for (QWidget* widget : std::initializer_list<QWidget*>{speed, rate, strategy}) {
        row->addSpacing(10);
        row->addWidget(widget);
    }
    row->addWidget(counts, 1);
    column()->setContentsMargins(12, 6, 12, 4);
    column()->setSpacing(2);
    column()->addLayout(row);
    column()->addWidget(timeline_);
}

QString TransportBar::counters(const Frame& frame) {
    const Search& search = frame.main.moment.search();
    const QString step = tr("Step %1 of %2")
                             .arg(BoardText::number(frame.step),
                                  BoardText::number(frame.reach()) + (frame.complete() ? "" : "+"));
    if (frame.rival)
        return step; // The two searches share only their clock.
    return tr("%1 · backtracks %2 · depth %3")
        .arg(step, BoardText::number(search.undos()), BoardText::number(search.depth()));
}

} // namespace lowbit
