#include "ui/judge/solver_mode.h"

#include "core/wording/judge_text.h"
#include "ui/judge/solver_dialogs.h"
#include "ui/judge/solver_panel.h"
#include "ui/judge/solver_table.h"

#include <QFileInfo>

namespace lowbit {

SolverMode::SolverMode(const Document& document,
                       const std::function<std::vector<RecordIndex>()>& listed, BoardCursor& cursor,
                       Opener& opener, Exporter& exporter, Commands& commands, QWidget* window,
                       QObject* parent)
    : Mode(cursor, parent), opener_(&opener), exporter_(&exporter), commands_(&commands),
      window_(window),
      session_(
          [&document, listed] {
              const Contents& contents = document.contents();
              return SuiteSource::ofRecords(
                  contents, contents.isCollection() ? listed() : std::vector{contents.current});
          },
          this),
      panel_(new SolverPanel(session_, shown_, commands)) {
    session_.setOptions(JudgeOptionsDialog::remembered());
    registerOpening();
    registerRunning();
    connect(opener_, &Opener::solversReceived, this, &SolverMode::openSources);
    connect(this, &Mode::activeChanged, this,
            [this, &document] { shown_.setOwnPuzzle(document.givens()); });
    connect(&shown_, &ShownCase::changed, this, &Mode::sceneChanged);
    connect(&shown_, &ShownCase::changed, this, &SolverMode::updateCommands);
    updateCommands();
}

void SolverMode::registerOpening() {
    commands_->on(CommandId::ChooseSolver, [this] {
        askWhatToOpen(window_, tr("Choose Your Solver"), tr("All files (*)"),
                      [this](const QString& path) { openChosenFile(path); });
    });
    commands_->on(CommandId::ChooseSolverFolder, [this] {
        askWhichFolderToOpen(window_, tr("Choose a Folder of Solvers"),
                             [this](const QString& path) { opener_->openSolvers({path}); });
    });
    commands_->on(CommandId::TypeSolverCommand, [this] { askForCommand({}); });
    commands_->on(CommandId::CloseSolver, [this] { session_.open({}); });
    labelled(commands_->action(CommandId::SolverMenu), tr("More…"));
}

void SolverMode::registerRunning() {
    commands_->on(CommandId::RunSolver, [this] { session_.judgeAll(); });
    const auto watch = [this] {
        const Report::Failure* failure = shown_.failureOnBoard();
        const std::vector<Grid> puzzles = shown_.puzzles();
        session_.record(puzzles, failure != nullptr && failure->fault.puzzles == puzzles
                                     ? failure->replay
                                     : std::nullopt);
    };
    labelled(commands_->on(CommandId::WatchOwnSolver, watch), tr("Watch It Run"));
    labelled(commands_->on(CommandId::CancelSolver, [this] { session_.cancel(); }), tr("Cancel"));
    commands_->on(CommandId::JudgeOptions, [this] { askForOptions(); });
    labelled(commands_->on(CommandId::SaveSolverTable, [this] { saveTable(); }),
             tr("Save as CSV…"));
    commands_->on(CommandId::KeepShownPuzzle,
                  [this] { opener_->start({{shown_.puzzles().back()}}, tr("From the judge")); });
}

void SolverMode::updateCommands() {
    const bool hasSolver = session_.current() != nullptr;
    const bool hasSeveral = session_.solvers().size() > 1;
    for (const CommandId id :
         {CommandId::RunSolver, CommandId::WatchOwnSolver, CommandId::CloseSolver})
        commands_->setEnabled(id, hasSolver);
    commands_->setEnabled(CommandId::CancelSolver, session_.isBusy());
    commands_->setEnabled(CommandId::SaveSolverTable, hasSeveral);
    commands_->setEnabled(CommandId::KeepShownPuzzle, hasSolver && !shown_.isOwnPuzzle());
    labelled(commands_->action(CommandId::RunSolver), hasSeveral ? tr("Run All") : tr("Run"));
}

void SolverMode::openSources(const std::vector<Source>& sources) {
    std::vector<Solver> solvers;
    solvers.reserve(sources.size());
    for (const Source& source : sources)
        solvers.push_back({source});
    session_.open(std::move(solvers));
}

void SolverMode::judgeFile(const QString& path) {
    const std::variant<Source, SourceError> read = Source::read(path);
    if (const auto* error = std::get_if<SourceError>(&read)) {
        if (!path.isEmpty())
            opener_->warnOf(JudgeText::describe(*error), {});
        commands_->action(CommandId::ChooseSolver)->trigger();
        return;
    }
    // Solvers that are open already stay open: a pasted source has no file to come back from.
    session_.cancel();
    std::vector<Solver> solvers = session_.solvers();
    std::erase_if(solvers, [&](const Solver& solver) {
        return solver.source() != nullptr && QFileInfo(solver.source()->path) == QFileInfo(path);
    });
    solvers.push_back({std::get<Source>(read)});
    session_.open(std::move(solvers));
    session_.select(session_.solvers().size() - 1);
    // The other solvers run only when the person asks for that.
    if (session_.solvers().size() == 1)
        session_.judgeAll();
}

/// Opens a file that the person has called a solver. If Lowbit cannot take the file as a source, it
/// suggests a command that runs the file.
void SolverMode::openChosenFile(const QString& path) {
    rememberFolderOf(path);
    const std::variant<Source, SourceError> read = Source::read(path);
    if (const auto* source = std::get_if<Source>(&read))
        openSources({*source});
    else if (const auto& error = std::get<SourceError>(read);
             error.cause == SourceError::Cause::UnknownLanguage)
        askForCommand(path);
    else
        opener_->warnOf(JudgeText::describe(error), {});
}

void SolverMode::askForCommand(const QString& program) {
    auto* dialog = new SolverCommandDialog(program, window_);
    openDialog(dialog, [this, dialog] { session_.open({{dialog->command()}}); });
}

void SolverMode::askForOptions() {
    auto* dialog = new JudgeOptionsDialog(session_.options(), window_);
    openDialog(dialog, [this, dialog] { session_.setOptions(dialog->options()); });
}

void SolverMode::saveTable() {
    exporter_->offer(
        tr("Save the Table"), "solvers.csv", tr("CSV"),
        [csv = JudgeText::csvOf(SolverTable::rowsOf(session_))](QIODevice& file, const Cancelled&) {
            return file.write(csv) == csv.size();
        });
}

} // namespace lowbit
