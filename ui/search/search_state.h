#pragma once

#include "core/replay/replay.h"
#include "ui/board/scene.h"
#include "ui/charts/collection_trials.h"
#include "ui/playback/search_options.h"
#include "ui/search/predicting.h"
#include "ui/search/steering.h"
#include "ui/source/source_stepper.h"

namespace lowbit {

/// The state of Watch mode, without any widget. It owns the playback, the options and the
/// exercises, and restarts the playback when the puzzle or the strategy changes.
class SearchState : public QObject {
    Q_OBJECT

public:
    explicit SearchState(QObject* parent = nullptr);

    PlaybackController& playback() { return playback_; }
    SearchOptions& options() { return options_; }
    CollectionTrials& trials() { return trials_; }
    Steering& steering() { return steering_; }
    Predicting& predicting() { return predicting_; }
    SourceStepper& stepper() { return stepper_; }
    /// Returns the exercise that is on, or null.
    Exercise* exercise();

    /// Sets the person's puzzle, and restarts the search. If the puzzle is different, any replay is
    /// closed.
    void setPuzzle(const Givens& puzzle);
    /// Returns the puzzle that is searched: the puzzle of the replay, or else the person's puzzle.
    Givens puzzle() const { return replay_ ? Givens(replay_->clues) : puzzle_; }
    bool showsOtherPuzzle() const { return puzzle() != puzzle_; }
    /// Returns the search before its first step. It follows either the chosen strategy or the log.
    Search start() const;

    /// Returns the steps of the user's own solver, if any have been opened. They come from a
    /// recording, or from a log, which is a list of steps that the solver printed.
    const std::optional<Replay>& replay() const { return replay_; }
    /// Shows a log of the person's puzzle.
    void setReplay(const Replay& replay) { open(replay, std::nullopt); }
    /// Shows steps from the panel "My Solver". They may belong to any puzzle.
    void setSolverSteps(const SolverSteps& steps) { open(steps.replay, steps); }
    /// Returns what setSolverSteps() was given, until the replay is closed.
    const std::optional<SolverSteps>& solverSteps() const { return solverSteps_; }
    void closeReplay();
    /// Goes to the step that decides the replay's result, such as its first mistake.
    void goToFinding();
    /// Goes to the replay's mistake. A recording that has no mistake is played from its start.
    void beginReplay();

    /// Says whether Watch mode is showing. An inactive state keeps its step, but does no work.
    void setActive(bool active);
    /// Closes the debugger, and ends stepping by line and the exercises. Breakpoints stay set.
    void closeDebugger();
    void togglePlaying();
    /// Returns how many substeps the present view has for the shown step. See
    /// SearchOptions::substep().
    std::size_t substepCount() const;
    /// Goes to the next or the previous substep. The last is followed by the first.
    void moveSubstep(Direction direction);
    /// Shows the search tree of this strategy on this puzzle. It is called when the user clicks a
    /// point in the Chart view.
    void watch(RecordIndex record, Strategy strategy);
    /// Returns what the board should show.
    Scene scene() const;

signals:
    void replayChanged();
    void solverStepsClosed();
    /// Asks the window to put this puzzle of the collection on the board.
    void recordWanted(lowbit::RecordIndex record);

private:
    void openDebuggerWhenNeeded();
    void open(const Replay& replay, const std::optional<SolverSteps>& steps);
    void markMistake(Scene& scene, StepCount step) const;
    void restart();
    void followOptions();
    void followStrategy();
    void forgetInspection();

    Givens puzzle_;
    std::optional<Replay> replay_;
    std::optional<SolverSteps> solverSteps_;
    bool active_ = false;
    std::pair<StepCount, Phase> inspectedAt_{}; ///< The step and line that were shown last.
    PlaybackController playback_{this};
    SearchOptions options_{this};
    CollectionTrials trials_{this};
    SourceStepper stepper_{playback_, this};
    Steering steering_{playback_, this};
    Predicting predicting_{playback_, this};
};

} // namespace lowbit
