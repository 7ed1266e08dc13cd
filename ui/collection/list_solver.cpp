#include "ui/collection/list_solver.h"

namespace lowbit {

ListSolver::ListSolver(const Document& document, Loader& loader, CollectionChecker& checker,
                       CollectionExport& exports, Commands& commands)
    : document_(&document), loader_(&loader), checker_(&checker), commands_(&commands),
      notifier_(&exports.notifier()) {
    commands.on(CommandId::SolveAll, [this] { start(); });
    commands.on(CommandId::SaveAllSolutions,
                [this, &exports] { exports.saveSolutions(document_->contents()); });
    connect(&exports, &CollectionExport::solutionsSaved, this, &ListSolver::showSummary);
    connect(checker_, &CollectionChecker::progressed, this, &ListSolver::handleProgress,
            Qt::QueuedConnection);
    connect(document_, &Document::currentChanged, this, &ListSolver::showSolution);

    connect(document_, &Document::sourceChanged, this, [this] {
        showsSolutions_ = false;
        stop();
    });
    connect(commands.action(CommandId::Stop), &QAction::triggered, this,
            [this] { showsSolutions_ = false; });
    connect(commands_, &Commands::modeChanged, this,
            [this](ModeId mode) { showsSolutions_ = showsSolutions_ && mode == ModeId::Edit; });
}

void ListSolver::start() {
    // In Play mode the board shows no solutions, so that the game is not spoiled. Only the summary
    // message appears. Watch mode is ended first.
    if (commands_->mode() == ModeId::Watch)
        commands_->action(CommandId::Stop)->trigger();
    showsSolutions_ = commands_->mode() == ModeId::Edit;
    showSolution();
    resumeChecking();
    isSolving_ = true;
    handleProgress();
    if (!isSolving_)
        return;
    const auto cancel = [this] {
        loader_->cancel();
        checker_->setPaused(true);
        stop();
    };
    notifier_->inform(tr("Solving all the puzzles…"), {{tr("Cancel"), cancel}});
    emit solvingChanged();
}

void ListSolver::stop() {
    isSolving_ = false;
    notifier_->withdraw(tr("Solving all the puzzles…"));
    emit solvingChanged();
}

void ListSolver::resumeChecking() {
    if (!checker_->isPaused())
        return;
    loader_->resume();
    checker_->setPaused(false);
}

void ListSolver::handleProgress() {
    if (!isSolving_)
        return;
    if (checker_->hasAllVerdicts() && checker_->hasCheckedChanges()) {
        stop();
        showSummary({}, checker_->verdictTally());
    } else if (checker_->isPaused() || !document_->contents().isCollection()) {
        stop();
    }
}

void ListSolver::showSolution() {
    // No solution is shown for a game in progress, because the player wants to find it. None is
    // shown for an empty grid, because the user will want to type clues there.
    if (showsSolutions_ && commands_->mode() == ModeId::Edit &&
        !document_->puzzle().isInProgress() && !document_->givesNothing())
        commands_->action(CommandId::Solve)->trigger();
}

void ListSolver::showSummary(Notifier::Message message, const VerdictTally& tally) {
    if (tally.flawed() > 0 && document_->contents().isCollection())
        message.offers.insert(message.offers.begin(),
                              {tr("Show the Unsolved"), [this] { showFlawed(); }});
    notifier_->inform((message.text + ' ' + tally.describe()).trimmed(), message.offers);
}

void ListSolver::showFlawed() {
    resumeChecking();
    emit flawedWanted();
    notifier_->inform(tr("The list shows only the puzzles that have no single solution."),
                      {{tr("Show All"), [this] { emit allWanted(); }}});
}

} // namespace lowbit
