#include "ui/judge/solver_panel.h"

#include "ui/judge/input_picker.h"
#include "ui/judge/report_card.h"
#include "ui/judge/solver_table.h"
#include "ui/judge/timing_page.h"

namespace lowbit {
namespace {

bool fitsNoInput(const Report& report) {
    return report.notRun && report.notRun->cause == NotRun::Cause::NoInputFits;
}

bool hasRunToShow(const Report& report) {
    return !report.failures.empty() || fitsNoInput(report) ||
           (report.notRun && !report.notRun->buildError.output.isEmpty());
}

} // namespace

SolverPanel::SolverPanel(SolverSession& session, ShownCase& shown, Commands& commands)
    : session_(&session), shown_(&shown), commands_(&commands) {
    auto* report = new ReportCard(session, shown, commands);
    auto* card = new Card;
    card->column()->setContentsMargins(10, 8, 10, 5);
    card->column()->setSpacing(4);
    card->column()->addLayout(makeHeader(session));
    card->column()->addLayout(makeTabs(session, shown));
    card->column()->addLayout(views_, 1);
    QVBoxLayout* column = makeStack({card, report});
    column->setSpacing(8);
    column->setStretch(0, 1);
    column->setStretch(1, 0);
    auto* page = new QWidget;
    page->setLayout(column);
    pages_->addWidget(makeInvitation());
    pages_->addWidget(page);

    connect(shown_, &ShownCase::changed, this, &SolverPanel::refresh);
    // If no form of input fits, what the program has printed explains more than its source.
    connect(session_, &SolverSession::judged, this, [this](const Solver& solver) {
        if (session_->solvers().size() == 1 && solver.report && fitsNoInput(*solver.report) &&
            source_->marks().faulty.empty())
            showView(View::Run);
    });
    connect(session_, &SolverSession::opened, this,
            [this] { showView(session_->solvers().size() > 1 ? View::Table : View::Source); });
    refresh();
}

QWidget* SolverPanel::makeInvitation() const {
    const auto buttons = [this](std::initializer_list<CommandId> ids) {
        QHBoxLayout* row = makeRow({});
        for (QAction* action : commands_->actions(ids))
            row->addWidget(makeButton(action));
        row->addStretch();
        return row;
    };
    auto* card = new Card;
    QVBoxLayout* column = card->column();
    column->addWidget(makeHeading(tr("Check your own solver")));
    column->addWidget(makeParagraph(
        tr("Drop your source file on this window, or paste its text. It may be in C, C++, Python, "
           "Java or JavaScript, and it needs no changes."),
        Tone::Plain));
    column->addLayout(buttons({CommandId::ChooseSolver, CommandId::Paste}));
    column->addWidget(makeParagraph(tr(
        "Lowbit tests the program on many puzzles, and plays its steps on the board. If the "
        "program is wrong, Lowbit finds a small puzzle on which it fails, and marks the line.")));
    column->addSpacing(14);
    column->addWidget(makeHeading(tr("Other ways")));
    column->addWidget(makeParagraph(tr(
        "A folder gives a table of all its solvers. A program in another language runs through a "
        "command. A log is a file of the steps that a program has printed.")));
    column->addLayout(buttons(
        {CommandId::ChooseSolverFolder, CommandId::TypeSolverCommand, CommandId::ReplayLog}));
    column->addStretch();
    column->addLayout(makeRow(
        {makeButton(commands_->action(CommandId::SolverManual), ButtonRole::Link), nullptr}));
    return card;
}

QLayout* SolverPanel::makeHeader(SolverSession& session) {
    name_->setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Fixed);
    name_->setMinimumWidth(1); // A long name must not make the panel wider.
    QToolButton* run = makeButton(commands_->action(CommandId::RunSolver), ButtonRole::Primary);
    QToolButton* watch = makeButton(commands_->action(CommandId::WatchOwnSolver));
    watch->setSizePolicy(QSizePolicy::Fixed, QSizePolicy::Preferred);
    QHBoxLayout* top = makeRow({name_, language_, nullptr, watch, run});
    top->insertSpacing(1, 4);

    QHBoxLayout* bottom = makeRow({makeLabel(tr("Input:"), Tone::Muted), new InputPicker(session),
                                   makeButton(commands_->action(CommandId::SolverMenu))});
    bottom->setStretch(1, 1);

    auto* header = new QVBoxLayout;
    header->setContentsMargins(6, 0, 0, 2);
    header->setSpacing(4);
    header->addLayout(top);
    header->addLayout(bottom);
    return header;
}

/// Fills `views_`, and returns the row of tabs that choose among the views.
QLayout* SolverPanel::makeTabs(SolverSession& session, ShownCase& shown) {
    auto* table = new SolverTable(session);
    connect(table, &QTableWidget::doubleClicked, this, [this] { showView(View::Source); });
    source_->setPlaceholderText(
        tr("This solver runs through a command, so Lowbit has no source to show."));
    for (QWidget* view :
         std::initializer_list<QWidget*>{table, source_, run_, new TimingPage(shown)})
        views_->addWidget(view);

    QHBoxLayout* tabs = makeRow({});
    tabs->setSpacing(2);
    for (QAction* action : commands_->addChoices(
             CommandId::SolverViews,
             {tr("All Files"), tr("Source"), tr("Input and Output"), tr("Times")},
             [this] { return views_->currentIndex(); },
             [this](int view) { views_->setCurrentIndex(view); }))
        tabs->addWidget(tabs_.emplace_back(makeButton(action, ButtonRole::Tab)));
    tabs->addStretch();
    tabs->addWidget(
        saveTable_ = makeButton(commands_->action(CommandId::SaveSolverTable), ButtonRole::Link));
    return tabs;
}

QAction* SolverPanel::tab(View view) const {
    return commands_->list(CommandId::SolverViews).at(static_cast<int>(view));
}

void SolverPanel::showView(View view) {
    views_->setCurrentIndex(static_cast<int>(view));
    commands_->refreshChoices(CommandId::SolverViews);
}

void SolverPanel::resizeEvent(QResizeEvent* /*event*/) {
    showName();
}

void SolverPanel::refresh() {
    const Solver* solver = session_->current();
    const Report* report = shown_->report().get();
    const bool hasSeveral = session_->solvers().size() > 1;
    pages_->setCurrentIndex(solver != nullptr ? 1 : 0);
    saveTable_->setVisible(hasSeveral);
    // A tab is shown only while its view has something to show.
    const std::array hasContent{hasSeveral, solver != nullptr,
                                report != nullptr && hasRunToShow(*report),
                                report != nullptr && !report->timings.empty()};
    for (int view = 0; const bool isShown : hasContent) {
        tab(static_cast<View>(view))->setVisible(isShown);
        tabs_[view++]->setVisible(isShown);
    }
    if (!hasContent.at(static_cast<std::size_t>(views_->currentIndex())))
        showView(View::Source);
    if (solver == nullptr)
        return;
    showName();
    showSource(*solver);
    showRun(*solver);
}

void SolverPanel::showName() {
    const Solver* solver = session_->current();
    if (solver == nullptr)
        return;
    const Source* source = solver->source();
    name_->setText(name_->fontMetrics().elidedText(
        solver->name(), Qt::ElideMiddle,
        std::max(width() - digitsWide(*this, 42), digitsWide(*this, 10))));
    language_->setText(source != nullptr ? rowOf(source->language).name : QString());
}

void SolverPanel::showSource(const Solver& solver) {
    const Report* report = shown_->report().get();
    const Report::Failure* failure = shown_->failure();
    SourceMarks marks;
    if (failure != nullptr)
        marks.faulty = failure->sourceLines();
    else if (report != nullptr && report->notRun && report->notRun->line() != 0)
        marks.faulty = {report->notRun->line()};
    source_->setSource(solver.source() != nullptr ? *solver.source() : Source());
    if (marks == source_->marks())
        return;
    source_->setMarks(marks);
    source_->reveal(marks.faulty.empty() ? 0 : marks.faulty.front());
}

void SolverPanel::showRun(const Solver& solver) {
    const Report* report = shown_->report().get();
    if (const Report::Failure* failure = shown_->failure(); failure != nullptr && solver.program)
        run_->setRun(solver.program->inputFor(failure->fault.puzzles), failure->fault.run,
                     failure->fault.solutionRows());
    else if (report != nullptr && report->notRun &&
             report->notRun->cause == NotRun::Cause::NotBuilt)
        run_->setRun({}, {.errors = report->notRun->buildError.output.toUtf8()});
    else if (report != nullptr && report->notRun)
        run_->setRun(report->notRun->input, report->notRun->run);
    else
        run_->setRun({}, {});
}

} // namespace lowbit
