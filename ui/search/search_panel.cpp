#include "ui/search/search_panel.h"

#include "ui/code/code_pane.h"
#include "ui/search/board_legend.h"
#include "ui/search/exercise_bar.h"
#include "ui/search/overview_panel.h"
#include "ui/search/replay_bar.h"
#include "ui/search/strategy_picker.h"
#include "ui/search/substep_page.h"
#include "ui/theme/fonts.h"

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

/// Makes the buttons that step through lines of code.
QHBoxLayout* makeSteppingRow(const Commands& commands) {
    QHBoxLayout* row = makeRow({});
    row->setSpacing(1);
    for (const auto& [back, forward] : {std::pair(CommandId::BackInto, CommandId::StepInto),
                                        std::pair(CommandId::BackOver, CommandId::StepOver),
                                        std::pair(CommandId::BackOut, CommandId::StepOut)}) {
        QToolButton* backButton = makeButton(commands.action(back));
        backButton->setProperty("dense", true);
        backButton->setAccessibleName(commands.action(back)->text());
        row->addWidget(backButton);
        row->addWidget(makeButton(commands.action(forward)));
        row->addSpacing(4);
    }
    row->addStretch();
    return row;
}

} // namespace

SearchPanel::SearchPanel(SearchState& state, const Commands* commands)
    : state_(&state), presents_(commands == nullptr),
      code_(new CodeView(state.playback(), state.options())),
      log_(new LogView(state.playback(), state.replay())),
      source_(new RunningSource(state.stepper())),
      inspector_(new CallInspector(state.stepper(), state.playback())),
      step_(new StepCard(state.playback(), state.options())),
      stack_(new CallStackView(state.playback(), state.options())),
      tree_(new TreeView(state.playback())), effort_(new EffortLegend(state.playback())),
      compare_(new CompareView(state.playback())), chart_(new TrialChart(state.trials())),
      stackHeading_(makeHeading(tr("Call stack"))), overview_(new OverviewPanel(state.playback())) {
    if (presents_)
        step_->shrinkMasks();
    auto* viewCard = new Card;
    viewCard->column()->setContentsMargins(10, 8, 10, 8);
    viewCard->column()->setSpacing(4);
    if (commands != nullptr) {
        QHBoxLayout* tabs = makeRow({});
        tabs->setSpacing(2);
        for (QAction* view : commands->list(CommandId::SearchViews)) {
            QToolButton* tab = makeButton(view, ButtonRole::Tab);
            tabs->addWidget(tab);
            if (!view->isVisible())
                tab->hide();
        }
        tabs->addStretch();
        tabs->addWidget(
            language_ = makeButton(commands->action(CommandId::LanguageMenu), ButtonRole::Link));
        tabs->addWidget(breakpoints_ = makeButton(commands->action(CommandId::BreakpointMenu),
                                                  ButtonRole::Link));
        viewCard->column()->addLayout(tabs);
        inspector_->column()->insertLayout(0, makeSteppingRow(*commands));
    }
    viewCard->column()->addLayout(views_, 1);
    for (QWidget* view : std::initializer_list<QWidget*>{
             makeCodePage(commands), makeTreePage(), effort_, makeComparePage(), makeChartPage(),
             new SubstepPage(state, commands), log_, source_})
        views_->addWidget(view);

    stackCard_->column()->setSpacing(3);
    stackCard_->column()->addWidget(stackHeading_);
    stackCard_->column()->addWidget(stack_, 1);
    key_->column()->addWidget(makeHeading(tr("On the board")));
    key_->column()->addWidget(new BoardLegend(state.playback()), 1);
    QVBoxLayout* side = makeStack({step_, stackCard_, inspector_, key_});
    side->setStretch(1, 1);
    side->setStretch(2, 1);
    side_->setLayout(side);

    debugger_->setLayout(cards_);
    cards_->setContentsMargins(0, 0, 0, 0);
    cards_->setSpacing(10);
    cards_->addWidget(viewCard, 1);
    cards_->addWidget(side_);
    QVBoxLayout* column =
        makeStack({new ExerciseBar(state.steering(), 250), new ExerciseBar(state.predicting(), 140),
                   new ReplayBar(state, presents_ ? QList<QAction*>()
                                                  : commands->actions({CommandId::GoToFinding,
                                                                       CommandId::CloseLog}))});
    column->setStretch(2, 0);
    column->addWidget(overview_, 1);
    column->addWidget(debugger_, 1);
    setLayout(column);
    // Set the minimum width to that of one column. Otherwise Qt would use the width of both columns
    // as the minimum, and a wide panel could never become narrow again.
    setMinimumWidth(digitsWide(*this, 49));
    connect(&state.options(), &SearchOptions::changed, this, &SearchPanel::arrange);
    arrange();
}

QWidget* SearchPanel::makeCodePage(const Commands* commands) {
    auto* area = new CodePane(code_);
    if (commands == nullptr)
        return area;
    QHBoxLayout* row = makeSteppingRow(*commands);
    row->insertWidget(0, makeButton(commands->action(CommandId::StepByLine)));
    row->insertSpacing(1, 4);
    row->addWidget(makeButton(commands->action(CommandId::BreakpointMenu)));
    auto* controls = new QWidget;
    controls->setLayout(row);
    return pageOf({area, controls}, 0);
}

QWidget* SearchPanel::makeTreePage() {
    QLabel* key =
        makeParagraph(tr("A triangle is a guess that failed. The number below a triangle counts "
                         "its steps. A circle is a candidate that is still to try."));
    key->setFont(scaledFont(font(), 0.85));
    return pageOf({tree_, key}, 0);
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

/// Chooses which parts are visible, and where. A wide panel has two columns. In a narrow panel, the
/// calls of the call stack are shown side by side.
void SearchPanel::arrange() {
    const bool debugs = state_->options().showsDebugger();
    // One part is hidden before the other part is shown, so the panel never has to hold both.
    (debugs ? overview_ : debugger_)->hide();
    (debugs ? debugger_ : overview_)->show();

    const SearchView view = state_->options().view();
    const bool wide = !presents_ && width() >= digitsWide(*this, 92);
    const bool showsCode = view == SearchView::Code;
    const bool showsLog = showsCode && state_->options().showsLog();
    const bool showsSource = showsCode && state_->stepper().run() != nullptr;
    views_->setCurrentIndex(showsSource ? views_->indexOf(source_)
                            : showsLog  ? views_->indexOf(log_)
                                        : static_cast<int>(std::min(
                                             view, SearchView::Queue))); // Matrix shares that page.
    if (!presents_) {
        language_->setVisible(showsCode && !showsLog);
        breakpoints_->setVisible(showsSource);
    }
    side_->setVisible(view != SearchView::Compare && view != SearchView::Chart &&
                      view != SearchView::Matrix && !(showsSource && presents_));
    arrangeSide(wide, showsSource);
    cards_->setStretch(0, 3);
    cards_->setStretch(1, showsSource && !wide ? 2 : 0);
    cards_->setDirection(wide        ? QBoxLayout::LeftToRight
                         : presents_ ? QBoxLayout::BottomToTop
                                     : QBoxLayout::TopToBottom);
    // A learner's source has longer lines than the listing, so it gets more of the width.
    const int sideWidth =
        showsSource ? std::clamp(width() / 3, digitsWide(*this, 38), digitsWide(*this, 56))
                    : std::clamp(width() * 3 / 7, digitsWide(*this, 42), digitsWide(*this, 56));
    side_->setMinimumWidth(wide ? sideWidth : 0);
    side_->setMaximumWidth(wide ? side_->minimumWidth() : QWIDGETSIZE_MAX);
}

/// Chooses the cards beside the view, or below it.
void SearchPanel::arrangeSide(bool wide, bool showsSource) {
    const bool showsCode = state_->options().view() == SearchView::Code && !showsSource;
    inspector_->setVisible(showsSource);
    inspector_->setSideBySide(!wide);
    step_->setVisible(!showsSource);
    // While a user's own solver is shown, the ReplayBar takes space at the top. If the panel is not
    // tall enough, the call stack and the board's legend are then hidden.
    const bool hasRoom = !state_->options().showsLog() || height() >= 34 * fontMetrics().height();
    stackCard_->setVisible(showsCode && !presents_ && hasRoom);
    // The table of masks is shown with the code. But if the panel has one column and little height,
    // the table is hidden so that the code gets the space.
    const bool masksFit = wide || presents_ || height() >= 41 * fontInfo().pixelSize();
    const bool usesMasks = state_->options().style() == ListingStyle::Bitmask;
    step_->setMasksVisible((showsCode && usesMasks && masksFit) ||
                           state_->options().inspectedCell());
    key_->setVisible(wide && !showsCode && !showsSource && hasRoom);

    stackHeading_->setVisible(wide);
    stackCard_->column()->setContentsMargins(wide ? QMargins(16, 7, 10, 6) : QMargins(6, 3, 6, 0));
    stack_->setInOneRow(!wide);
}

} // namespace lowbit
