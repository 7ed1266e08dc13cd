#include "ui/window/solver_check.h"

#include "core/wording/judge_text.h"
#include "ui/help/manual_window.h"

namespace lowbit {

SolverCheck::SolverCheck(const Document& document, SolverMode& solver, WatchMode& watch,
                         ModeController& modes, Commands& commands, Notifier& notifier,
                         QWidget* window, QObject* parent)
    : QObject(parent), document_(&document), solver_(&solver), session_(&solver.session()),
      watch_(&watch), search_(&watch.state()), modes_(&modes), commands_(&commands),
      notifier_(&notifier), logs_([this] { return puzzleOnBoard(); }, notifier, window, this) {
    commands.on(CommandId::ReplayLog, [this] { logs_.ask(); });
    commands.on(CommandId::SolverManual, [window] { ManualWindow::showPage(window, "solver"); });
    connect(&logs_, &LogOpener::opened, this, &SolverCheck::showLog);
    connectSession();

    connect(search_, &SearchState::solverStepsClosed, this, [this] {
        if (watch_->isActive())
            showReport();
    });
    connect(&commands, &Commands::modeChanged, this, &SolverCheck::followMode);
    // A command such as Undo changes the person's puzzle, and the person must see that change.
    const auto showOwnPuzzle = [this] {
        if (solver_->isActive() || isWatchingSolver())
            modes_->goHome();
    };
    connect(document_, &Document::puzzleChanged, this, showOwnPuzzle);
    connect(document_, &Document::cluesChanged, this, showOwnPuzzle);
}

void SolverCheck::connectSession() {
    connect(session_, &SolverSession::opened, this, [this] {
        if (search_->solverSteps())
            search_->closeReplay();
        if (session_->current() != nullptr) {
            notifier_->clear();
            showReport();
        }
    });
    connect(session_, &SolverSession::revised, this, &SolverCheck::followRevision);
    connect(session_, &SolverSession::judged, this, &SolverCheck::tellVerdict);
    connect(session_, &SolverSession::recorded, this, &SolverCheck::showSteps);
    connect(session_, &SolverSession::recordingFailed, this, [this] {
        if (search_->solverSteps())
            search_->closeReplay();
    });
}

void SolverCheck::followMode(ModeId mode) {
    // If a new recording is under way, any steps that are open belong to an older source.
    const bool areStepsOld = session_->isRecording();
    session_->cancelRecording();
    if (search_->solverSteps() && (mode == ModeId::Edit || mode == ModeId::Play || areStepsOld))
        search_->closeReplay();
    // The call is queued, because ModeController clears the message at the end of each change of
    // mode.
    if (std::exchange(mode_, mode) == ModeId::Solver && mode == ModeId::Watch)
        QMetaObject::invokeMethod(this, &SolverCheck::offerOwnSolver, Qt::QueuedConnection);
}

/// A person who goes from their own solver to Watch mode expects to see that solver. But only Run
/// and Watch It Run may start a program for the first time.
void SolverCheck::offerOwnSolver() {
    if (!watch_->isActive() || search_->replay() || session_->current() == nullptr)
        return;
    const auto watch = [this] { commands_->action(CommandId::WatchOwnSolver)->trigger(); };
    if (session_->current()->wasStarted)
        watch();
    else
        notifier_->inform(tr("This is Lowbit's own search, and not your program."),
                          {{tr("Watch My Solver Run"), watch}});
}

bool SolverCheck::stop() {
    if (isWatchingSolver())
        showReport();
    else if (solver_->isActive() && session_->isBusy())
        session_->cancel();
    else
        return false;
    return true;
}

Givens SolverCheck::puzzleOnBoard() const {
    return solver_->isActive() && session_->current() != nullptr
               ? solver_->shownCase().puzzles().back()
           : watch_->isActive() ? search_->puzzle()
                                : document_->givens();
}

void SolverCheck::showLog(const Replay& replay) {
    if (document_->givens() != replay.clues ||
        (solver_->isActive() && session_->current() != nullptr)) {
        showSteps({replay});
        return;
    }
    if (search_->solverSteps())
        search_->closeReplay();
    modes_->request(needs(ModeId::Watch), [this, replay] { search_->setReplay(replay); });
}

void SolverCheck::showSteps(const SolverSteps& steps) {
    // The steps are set first, because the ModeController checks whether they belong to a game.
    search_->setSolverSteps(steps);
    modes_->request(needs(ModeId::Watch), [this] { search_->beginReplay(); });
}

/// The recorded steps no longer belong to the solver. If they are being watched, the new version is
/// recorded on the same puzzles.
void SolverCheck::followRevision() {
    const std::optional<SolverSteps>& steps = search_->solverSteps();
    if (!steps)
        return;
    if (watch_->isActive() && steps->run) {
        session_->record(steps->run->recording.puzzles);
        notifier_->informBriefly(tr("The file has changed, so Lowbit records it again."));
    } else {
        search_->closeReplay();
    }
}

/// Shows the verdict as a message, if the panel with the report is out of sight.
void SolverCheck::tellVerdict(const Solver& solver) {
    if (solver_->isActive() || solver.state != Solver::State::Judged)
        return;
    notifier_->inform(solver.name() + " · " + JudgeText::summary(*solver.report),
                      {{tr("Show the Report"), [this] { showReport(); }}});
}

} // namespace lowbit
