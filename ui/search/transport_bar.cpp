#include "ui/search/transport_bar.h"

#include "ui/search/position_label.h"

#include <QComboBox>

namespace lowbit {

TransportBar::TransportBar(SearchState& state, Commands& commands)
    : options_(&state.options()),
      timeline_(new Timeline(state.playback(), labelled(commands.action(CommandId::WholeTimeline),
                                                        tr("Zoomed in: show all")))),
      speed_(new SpeedControl(state.playback())),
      finish_(makeButton(commands.action(CommandId::FinishSoon))),
      strategy_(makeStrategyBox(commands.list(CommandId::Strategies))) {
    registerTimelineCommands(commands);
    QHBoxLayout* row = makeRow({});
    row->setSpacing(1);
    for (const CommandId id :
         {CommandId::GoToStart, CommandId::RunBackwards, CommandId::StepBack, CommandId::RunOrPause,
          CommandId::StepForward, CommandId::GoToEnd, CommandId::Stop}) {
        QToolButton* button =
            makeButton(commands.action(id),
                       id == CommandId::RunOrPause ? ButtonRole::Round : ButtonRole::Flat);
        row->addWidget(button);
        if (id == CommandId::RunBackwards || id == CommandId::Stop)
            debuggerControls_ << button;
    }
    QWidget* timelineRow = makeTimelineRow(commands);
    debuggerControls_ << timelineRow;

    QHBoxLayout* controls = makeRow({speed_, finish_, strategy_});
    controls->setSpacing(10);
    controls->insertLayout(0, row);
    controls->addWidget(new PositionLabel(state.playback(), state.options()), 1);
    controls->addWidget(makeButton(commands.action(CommandId::ShowDebugger)));
    // The controls are below the timeline, so the Debugger button stays under the mouse when the
    // timeline appears.
    column()->setContentsMargins(12, 4, 12, 4);
    column()->setSpacing(2);
    column()->addWidget(timelineRow);
    column()->addLayout(controls);
    // Set the minimum width explicitly. Qt's layout would compute it from all visible controls, so
    // the bar could never become narrow enough for arrange() to hide some of them.
    setMinimumWidth(digitsWide(*this, 85));
    connect(options_, &SearchOptions::changed, this, &TransportBar::arrange);
    arrange();
}

QWidget* TransportBar::makeTimelineRow(const Commands& commands) {
    const auto rowOf = [&](std::initializer_list<CommandId> ids, ButtonRole role) {
        QHBoxLayout* row = makeRow({});
        row->setSpacing(3);
        for (QAction* action : commands.actions(ids)) {
            QToolButton* button = makeButton(action, role);
            button->setAccessibleName(withoutMnemonic(action->text()));
            button->setSizePolicy(QSizePolicy::Minimum, QSizePolicy::Fixed);
            row->addWidget(button);
        }
        return row;
    };
    auto* buttons = new QVBoxLayout;
    buttons->setSpacing(3);
    buttons->addLayout(
        rowOf({CommandId::TimelineCharts, CommandId::ZoomTimelineOut, CommandId::ZoomTimelineIn},
              ButtonRole::Tab));
    buttons->addLayout(
        rowOf({CommandId::Steer, CommandId::Predict, CommandId::Present}, ButtonRole::Plain));

    QHBoxLayout* row = makeRow({timeline_});
    row->setStretch(0, 1);
    row->addLayout(buttons);
    auto* widget = new QWidget;
    widget->setLayout(row);
    return widget;
}

void TransportBar::resizeEvent(QResizeEvent* /*event*/) {
    arrange();
}

/// A narrow bar hides some controls, to leave room for the step's number. The Watch menu has the
/// same commands.
void TransportBar::arrange() {
    const bool debugs = options_->showsDebugger();
    for (QWidget* control : std::as_const(debuggerControls_))
        control->setVisible(debugs);
    finish_->setVisible(debugs && width() >= digitsWide(*this, 150));
    strategy_->setVisible(debugs && width() >= digitsWide(*this, 115));
    speed_->setCompact(debugs && width() < digitsWide(*this, 135));
}

QWidget* TransportBar::makeStrategyBox(const QList<QAction*>& strategies) {
    auto* box = new QComboBox;
    box->setFocusPolicy(Qt::TabFocus);
    box->setAccessibleName(tr("Strategy"));
    box->setToolTip(tr("How the search picks what to try next"));
    box->setMinimumWidth(digitsWide(*box, 12));
    // The last action stands for a solver's log, and is the only action that is ever hidden. So
    // each item of the combo box has the same index as its action.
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
        [this](int choice) {
            options_->openDebugger();
            timeline_->setChart(static_cast<Timeline::Chart>(choice));
        });
    charts.first()->setToolTip(tr("Depth over steps"));
    charts.last()->setToolTip(
        tr("Every guess, as wide as its steps. Double-click a guess to zoom in."));
    const auto zooms = [&](CommandId id, const QString& label, double factor) {
        const auto zoom = [this, factor] {
            options_->openDebugger();
            timeline_->zoom(factor);
        };
        labelled(commands.on(id, zoom), label);
    };
    constexpr double zoomFactor = 3;
    zooms(CommandId::ZoomTimelineIn, "+", zoomFactor);
    zooms(CommandId::ZoomTimelineOut, "−", 1 / zoomFactor);
    commands.on(CommandId::WholeTimeline, [this] { timeline_->showAll(); });
}

} // namespace lowbit
