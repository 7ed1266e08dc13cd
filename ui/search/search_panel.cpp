#include "ui/search/search_panel.h"

#include "ui/search/board_legend.h"
#include "ui/search/exercise_bar.h"
#include "ui/search/replay_bar.h"
#include "ui/search/strategy_picker.h"

namespace lowbit {
namespace {

/// Stacks the widgets. The widget at position `stretched` takes the spare height.
QWidget* pageOf(std::initializer_list<QWidget*> widgets, int stretched) {
    auto* page = new QWidget;
    auto* column = new QVBoxLayout(page);
    column->setContentsMargins(0, 0, 0, 0);
    column->setSpacing(4);
    for (QWidget* widget : widgets)
        column->addWidget(widget, column->count() == stretched ? 1 : 0);
    return page;
}

} // namespace

SearchPanel::SearchPanel(SearchState& state, const Commands* commands)
    : state_(&state), presents_(commands == nullptr),
      code_(new CodeView(state.playback(), state.options())),
      log_(new LogView(state.playback(), state.replay())),
      step_(new StepCard(state.playback(), state.options())),
      stack_(new CallStackView(state.playback(), state.options())),
      tree_(new TreeView(state.playback())), effort_(new EffortLegend(state.playback())),
      compare_(new CompareView(state.playback())), chart_(new TrialChart(state.trials())),
      stackHeading_(makeHeading(tr("Call stack"))) {
    auto* viewCard = new Card;
    viewCard->column()->setContentsMargins(10, 8, 10, 8);
    viewCard->column()->setSpacing(4);
    if (commands != nullptr) {
        QHBoxLayout* tabs = makeRow({});
        tabs->setSpacing(2);
        for (QAction* view : commands->list(CommandId::SearchViews))
            tabs->addWidget(makeButton(view, ButtonRole::Tab));
        tabs->addStretch();
        tabs->addWidget(
            language_ = makeButton(commands->action(CommandId::LanguageMenu), ButtonRole::Link));
        viewCard->column()->addLayout(tabs);
    }
    viewCard->column()->addLayout(views_, 1);
    for (QWidget* view : std::initializer_list<QWidget*>{makeCodePage(commands), tree_, effort_,
                                                         makeComparePage(), makeChartPage(), log_})
        views_->addWidget(view);

    stackCard_->column()->setSpacing(3);
    stackCard_->column()->addWidget(stackHeading_);
    stackCard_->column()->addWidget(stack_, 1);
    key_->column()->addWidget(makeHeading(tr("On the board")));
    key_->column()->addWidget(new BoardLegend, 1);
    QVBoxLayout* side = makeStack({step_, stackCard_, key_});
    side->setStretch(1, 1);
    side_->setLayout(side);

    cards_->setSpacing(10);
    cards_->addWidget(viewCard, 1);
    cards_->addWidget(side_);
    QVBoxLayout* column =
        makeStack({new ExerciseBar(state.steering()), new ExerciseBar(state.predicting()),
                   new ReplayBar(state, presents_ ? QList<QAction*>()
                                                  : commands->actions({CommandId::GoToFinding,
                                                                       CommandId::CloseLog}))});
    column->setStretch(2, 0);
    column->addLayout(cards_, 1);
    setLayout(column);
    // The minimum width is the width of one column. Otherwise a panel with two columns could never
    // become narrow again.
    setMinimumWidth(digitsWide(*this, 49));
    connect(&state.options(), &SearchOptions::changed, this, &SearchPanel::arrange);
    arrange();
}

QWidget* SearchPanel::makeCodePage(const Commands* commands) {
    QScrollArea* area = makeScrollable(code_);
    code_->setAutoFillBackground(false);
    area->viewport()->setAutoFillBackground(false);
    area->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    area->setMinimumHeight(4 * fontMetrics().lineSpacing());
    connect(
        code_, &CodeView::highlightMoved, area,
        [area](const QRect& line) {
            area->ensureVisible(0, line.center().y(), 0, 3 * line.height() / 2);
        },
        Qt::QueuedConnection);
    if (commands == nullptr)
        return area;
    QHBoxLayout* row = makeRow({});
    row->setSpacing(4);
    for (QAction* action : commands->actions(
             {CommandId::StepByLine, CommandId::StepInto, CommandId::StepOver, CommandId::StepOut}))
        row->addWidget(makeButton(action));
    row->addStretch();
    row->addWidget(makeButton(commands->action(CommandId::BreakpointMenu)));
    auto* controls = new QWidget;
    controls->setLayout(row);
    return pageOf({area, controls}, 0);
}

QWidget* SearchPanel::makeComparePage() {
    auto* picker = new StrategyPicker;
    SearchOptions* options = &state_->options();
    const auto refresh = [=] {
        for (const StrategyRow& row : strategyTable)
            picker->setState(row.id, std::ranges::count(options->compared(), row.id) > 0,
                             options->canToggleCompared(row.id));
    };
    connect(picker, &StrategyPicker::toggled, options, &SearchOptions::toggleCompared);
    connect(options, &SearchOptions::changed, picker, refresh);
    refresh();
    return pageOf({picker, compare_}, 1);
}

QWidget* SearchPanel::makeChartPage() {
    auto* picker = new StrategyPicker;
    CollectionTrials* trials = &state_->trials();
    const auto refresh = [=] {
        for (const StrategyRow& row : strategyTable)
            picker->setState(row.id, trials->strategies().contains(row.id), true);
    };
    connect(picker, &StrategyPicker::toggled, trials, &CollectionTrials::toggle);
    connect(trials, &CollectionTrials::changed, picker, refresh);
    connect(chart_, &TrialChart::chosen, state_, &SearchState::watch);
    refresh();
    return pageOf({picker, chart_}, 1);
}

void SearchPanel::resizeEvent(QResizeEvent* /*event*/) {
    arrange();
}

/// A wide panel has two columns. In a narrow panel, the call stack is a single row.
void SearchPanel::arrange() {
    const SearchView view = state_->options().view();
    const bool wide = !presents_ && width() >= digitsWide(*this, 92);
    const bool showsCode = view == SearchView::Code;
    const bool showsLog = showsCode && state_->options().showsLog();
    views_->setCurrentIndex(showsLog ? views_->indexOf(log_) : static_cast<int>(view));
    if (language_ != nullptr)
        language_->setVisible(showsCode && !showsLog);
    side_->setVisible(view != SearchView::Compare && view != SearchView::Chart);
    // While a log is shown, the ReplayBar takes space at the top. A low window then has no room for
    // the call stack or the board's legend.
    const bool hasRoom = !state_->options().showsLog() || height() >= 34 * fontMetrics().height();
    stackCard_->setVisible(showsCode && !presents_ && hasRoom);
    key_->setVisible(wide && !showsCode && hasRoom);

    cards_->setDirection(wide        ? QBoxLayout::LeftToRight
                         : presents_ ? QBoxLayout::BottomToTop
                                     : QBoxLayout::TopToBottom);
    side_->setMinimumWidth(
        wide ? std::clamp(width() * 3 / 7, digitsWide(*this, 42), digitsWide(*this, 56)) : 0);
    side_->setMaximumWidth(wide ? side_->minimumWidth() : QWIDGETSIZE_MAX);
    stackHeading_->setVisible(wide);
    stackCard_->column()->setContentsMargins(wide ? QMargins(16, 9, 10, 8) : QMargins(6, 3, 6, 0));
    stack_->setInOneRow(!wide);
}

} // namespace lowbit
