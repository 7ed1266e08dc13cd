#pragma once

#include "ui/judge/solver_mode.h"
#include "ui/search/log_opener.h"
#include "ui/search/watch_mode.h"
#include "ui/window/mode_controller.h"

namespace lowbit {

/// Joins the mode "My Solver" and Watch mode into one flow.
///
///                 a source is opened                Watch It Run, or a log
///     Edit or  ------------------------>  My      -------------------------->  Watch
///     Play     <------------------------  Solver  <--------------------------
///                         Esc                       Esc, or Back to the Report
///
/// The solver's steps are closed on the return to Edit or Play. After that, Watch mode shows the
/// person's own puzzle again.
class SolverCheck : public QObject {
    Q_OBJECT

public:
    SolverCheck(const Document& document, SolverMode& solver, WatchMode& watch,
                ModeController& modes, Commands& commands, Notifier& notifier, QWidget* window,
                QObject* parent);

    /// Handles Esc: cancels the work on a solver, or returns from its steps to its report. Returns
    /// false if neither applies.
    bool stop();

private:
    void connectSession();
    Givens puzzleOnBoard() const;
    bool isWatchingSolver() const { return watch_->isActive() && search_->solverSteps(); }
    void showReport() { modes_->request(needs(ModeId::Solver)); }
    void followMode(ModeId mode);
    void offerOwnSolver();
    void showLog(const Replay& replay);
    void showSteps(const SolverSteps& steps);
    void followRevision();
    void tellVerdict(const Solver& solver);

    const Document* document_;
    SolverMode* solver_;
    SolverSession* session_;
    WatchMode* watch_;
    SearchState* search_;
    ModeController* modes_;
    const Commands* commands_;
    Notifier* notifier_;
    LogOpener logs_;
    ModeId mode_ = ModeId::Edit;
};

} // namespace lowbit
