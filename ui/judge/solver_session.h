#pragma once

#include "core/judge/judge.h"
#include "ui/jobs/job.h"
#include "ui/judge/judge_options.h"
#include "ui/judge/save_watcher.h"
#include "ui/judge/solver.h"
#include "ui/judge/suite_source.h"
#include "ui/judge/watch_request.h"

namespace lowbit {

/// The state of the panel "My Solver", without any widget. It holds the open solvers, and judges
/// and records them in the background.
///
/// Only judgeAll() and record() start a solver for the first time. After that, the solver is judged
/// again whenever its file is saved.
class SolverSession : public QObject {
    Q_OBJECT

public:
    /// `openPuzzles` returns the puzzles that are open in the window.
    SolverSession(std::function<SuiteSource()> openPuzzles, QObject* parent);

    /// Stops all work, and replaces the open solvers.
    void open(std::vector<Solver> solvers);
    const std::vector<Solver>& solvers() const { return solvers_; }
    /// Returns the solver that the panel shows, or null if no solver is open.
    const Solver* current() const { return solvers_.empty() ? nullptr : &solvers_[current_]; }
    std::size_t currentIndex() const { return current_; }
    void select(std::size_t index);

    const JudgeOptions& options() const { return options_; }
    void setOptions(const JudgeOptions& options) { options_ = options; }
    /// Sets how the current solver takes its puzzles. With no form, Lowbit finds the form.
    void chooseInput(std::optional<InputForm> form);

    void judgeAll();
    /// Returns the solver that is being judged, or null.
    const Solver* beingJudged() const { return judged_ ? &solvers_[*judged_] : nullptr; }
    /// Returns how far the judge has got. It is empty while the solver is being compiled.
    const std::optional<JudgeProgress>& progress() const { return progress_; }

    /// Records the current solver on these puzzles. If the solver cannot be recorded, the steps in
    /// `log` are delivered instead.
    void record(const std::vector<Grid>& puzzles, const std::optional<Replay>& log = {});
    bool isRecording() const { return isRecording_; }
    void cancelRecording();

    bool isBusy() const { return judged_ || isRecording_; }
    /// Stops judging and recording, and every process that a solver has started.
    void cancel();

signals:
    /// Emitted when other solvers have been opened, just before changed().
    void opened();
    /// Emitted when anything but progress() has changed.
    void changed();
    void progressed();
    /// Emitted when an earlier recording may no longer belong to the current solver.
    void revised();
    /// Emitted when the judge has finished a solver.
    void judged(const lowbit::Solver& solver);
    void recorded(const lowbit::SolverSteps& steps);
    void recordingFailed();

private:
    /// A message from the judge's thread: its progress, its report, or why it has no puzzles.
    using Update = std::variant<JudgeProgress, Report, QString>;

    static bool reread(Solver& solver);
    Submission submissionOf(const Solver& solver) const;
    SuiteSource suite() const;
    void handleSave(const QString& path);
    void revise(std::size_t index);
    void judgeNext();
    void receive(const Update& update);
    void finishRecording(const WatchRequest::Result& result);

    std::function<SuiteSource()> openPuzzles_;
    JudgeOptions options_;
    std::vector<Solver> solvers_;
    std::size_t current_ = 0;
    std::optional<std::size_t> judged_; ///< The index of the solver that is being judged.
    std::optional<JudgeProgress> progress_;
    bool isRecording_ = false;
    SaveWatcher saves_{this};
    Job<Update> judging_;
    Job<WatchRequest::Result> recording_;
};

} // namespace lowbit
