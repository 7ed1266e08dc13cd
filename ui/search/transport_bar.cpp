#include "ui/search/transport_bar.h"

#include "core/wording/search_text.h"
#include "ui/search/position_label.h"

#include <QComboBox>
#include <QSlider>

namespace lowbit {

TransportBar::TransportBar(SearchState& state, Commands& commands)
    : timeline_(new Timeline(state.playback(), labelled(commands.action(CommandId::WholeTimeline),
                                                        tr("Zoomed in: show all")))) {
    registerTimelineCommands(commands);
    QHBoxLayout* row = makeRow({});
    row->setSpacing(1);
    for (const CommandId id :
         {CommandId::GoToStart, CommandId::RunBackwards, CommandId::StepBack, CommandId::RunOrPause,
          CommandId::StepForward, CommandId::GoToEnd, CommandId::Stop})
        row->addWidget(makeButton(commands.action(id), id == CommandId::RunOrPause
                                                           ? ButtonRole::Round
                                                           : ButtonRole::Flat));
    addSpeed(*row, state.playback());
    optionalControls_ << makeButton(commands.action(CommandId::FinishSoon), ButtonRole::Flat);
    row->addWidget(optionalControls_.last());
    row->addSpacing(6);
    row->addWidget(makeStrategyBox(commands.list(CommandId::Strategies)));
    row->addSpacing(12);
    row->addWidget(new PositionLabel(state.playback()), 1);

    QHBoxLayout* chart = makeRow({timeline_});
    chart->setStretch(0, 1);
    chart->addLayout(makeChartTabs(commands.list(CommandId::TimelineCharts)));
    auto* lecture = new QVBoxLayout;
    lecture->setSpacing(3);
    for (QAction* action :
         commands.actions({CommandId::Steer, CommandId::Predict, CommandId::Present})) {
        QToolButton* button = makeButton(action);
        button->setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Fixed);
        lecture->addWidget(button);
    }
    column()->setContentsMargins(12, 6, 12, 4);
    auto* grid = new QGridLayout;
    grid->setHorizontalSpacing(10);
    grid->setVerticalSpacing(2);
    grid->addLayout(row, 0, 0);
    grid->addLayout(chart, 1, 0);
    grid->addLayout(lecture, 0, 1, 2, 1);
    grid->setColumnStretch(0, 1);
    column()->addLayout(grid);
}

void TransportBar::resizeEvent(QResizeEvent* /*event*/) {
    for (QWidget* control : std::as_const(optionalControls_))
        control->setVisible(width() >= digitsWide(*this, 128));
}

void TransportBar::addSpeed(QHBoxLayout& row, PlaybackController& playback) {
    auto* speed = new QSlider(Qt::Horizontal);
    speed->setRange(0, playingSpeeds.size() - 1);
    speed->setPageStep(1);
    speed->setFixedWidth(90);
    speed->setFocusPolicy(Qt::TabFocus);
    speed->setAccessibleName(tr("Speed"));
    speed->setToolTip(tr("Speed"));
    optionalControls_ << speed;
    QLabel* rate = makeLabel();
    rate->setMinimumWidth(fontMetrics().horizontalAdvance(tr("%1 steps/s").arg("100k")));
    const auto showSpeed = [=, &playback] {
        const QSignalBlocker quiet(speed);
        speed->setValue(static_cast<int>(playback.pace().speed()));
        rate->setText(speedText(playback));
    };
    showSpeed();
    connect(&playback, &PlaybackController::speedChanged, this, showSpeed);
    connect(&playback, &PlaybackController::byLineChanged, this, showSpeed);
    connect(&playback, &PlaybackController::playingChanged, this, showSpeed);
    connect(speed, &QSlider::valueChanged, this,
            [&playback](int value) { playback.setSpeed(static_cast<std::size_t>(value)); });
    for (QWidget* widget : std::initializer_list<QWidget*>{speed, rate}) {
        row.addSpacing(8);
        row.addWidget(widget);
    }
}

QString TransportBar::speedText(const PlaybackController& playback) {
    const Pace& pace = playback.pace();
    const double rate = playingSpeeds.at(pace.speed());
    if (playback.playing() && pace.hasDeadline())
        return tr("Finishing");
    if (pace.speed() + 1 == playingSpeeds.size())
        return tr("Flat out");
    const bool inLines = playback.byLine() && rate <= Pace::maxSlowSpeed;
    if (rate < 1)
        return (inLines ? tr("%1 s a line") : tr("%1 s a step")).arg(qRound(1 / rate));
    if (rate < 2)
        return inLines ? tr("1 line/s") : tr("1 step/s");
    return (inLines ? tr("%1 lines/s") : tr("%1 steps/s"))
        .arg(SearchText::brief(static_cast<StepCount>(rate)));
}

QWidget* TransportBar::makeStrategyBox(const QList<QAction*>& strategies) {
    auto* box = new QComboBox;
    box->setFocusPolicy(Qt::TabFocus);
    box->setAccessibleName(tr("Strategy"));
    box->setToolTip(tr("How the search picks what to try next"));
    box->setMinimumWidth(digitsWide(*box, 12));
    // Only the last action, for the log, is ever hidden. So each item of the combo box has the same
    // position as its action.
    const auto refill = [box, strategies] {
        box->clear();
        for (const QAction* action : strategies) {
            if (!action->isVisible())
                continue;
            box->addItem(action->iconText());
            box->setItemData(box->count() - 1, action->toolTip(), Qt::ToolTipRole);
            if (action->isChecked())
                box->setCurrentIndex(box->count() - 1);
        }
    };
    for (QAction* action : strategies)
        connect(action, &QAction::changed, box, refill);
    refill();
    connect(box, &QComboBox::activated, box,
            [strategies](int index) { strategies[index]->trigger(); });
    return box;
}

void TransportBar::registerTimelineCommands(Commands& commands) {
    const QList<QAction*> charts = commands.addChoices(
        CommandId::TimelineCharts, {tr("&Timeline"), tr("Whole T&ree")},
        [this] { return static_cast<int>(timeline_->chart()); },
        [this](int choice) { timeline_->setChart(static_cast<Timeline::Chart>(choice)); });
    charts.first()->setToolTip(tr("Depth over steps"));
    charts.last()->setToolTip(
        tr("Every guess, as wide as its steps. Double-click one to zoom in on it."));
    constexpr double zoomFactor = 3;
    commands.on(CommandId::ZoomTimelineIn, [this] { timeline_->zoom(zoomFactor); });
    commands.on(CommandId::ZoomTimelineOut, [this] { timeline_->zoom(1 / zoomFactor); });
    commands.on(CommandId::WholeTimeline, [this] { timeline_->showAll(); });
}

QVBoxLayout* TransportBar::makeChartTabs(const QList<QAction*>& charts) {
    auto* tabs = new QVBoxLayout;
    tabs->setSpacing(2);
    tabs->addStretch();
    for (QAction* action : charts) {
        QToolButton* tab = makeButton(action, ButtonRole::Tab);
        tab->setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Fixed);
        tabs->addWidget(tab);
    }
    tabs->addStretch();
    return tabs;
}

} // namespace lowbit
