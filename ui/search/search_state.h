#pragma once

#include "core/replay/replay.h"
#include "ui/board/scene.h"
#include "ui/charts/collection_trials.h"
#include "ui/playback/search_options.h"
#include "ui/search/predicting.h"
#include "ui/search/steering.h"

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
    /// Returns the exercise that is on, or null.
    Exercise* exercise();

    /// Sets the puzzle, and restarts the search. If the puzzle is different, any open log is
    /// closed.
    void setPuzzle(const Givens& puzzle);
    const Givens& puzzle() const { return puzzle_; }
    /// Returns the search before its first step. It follows either the chosen strategy or the log.
    Search start() const;

    /// Returns the log that has been opened for this puzzle, if any. A log is the list of steps
    /// that a user's own solver program printed, and a Replay holds what Lowbit read from it.
    const std::optional<Replay>& replay() const { return replay_; }
    /// Shows a solver's log, and then calls goToFinding().
    void setReplay(const Replay& replay);
    void closeReplay();
    /// Goes to the step that decides the log's result, such as its first mistake.
    void goToFinding();

    /// Says whether Watch mode is showing. An inactive state keeps its step, but does no work.
    void setActive(bool active);
    /// Closes the debugger, and ends stepping by line and the exercises. Breakpoints stay set.
    void closeDebugger();
    void togglePlaying();
    /// Shows the search tree of this strategy on this puzzle. It is called when the user clicks a
    /// point in the Chart view.
    void watch(RecordIndex record, Strategy strategy);
    /// Returns what the board should show.
    Scene scene() const;

signals:
    void replayChanged();
    /// Asks the window to put this puzzle of the collection on the board.
    void recordWanted(lowbit::RecordIndex record);

private:
    void openDebuggerWhenNeeded();
    void restart();
    void followOptions();
    void followStrategy();
    void forgetInspection();

    Givens puzzle_;
    std::optional<Replay> replay_;
    bool active_ = false;
    std::pair<StepCount, Phase> inspectedAt_{}; ///< The step and line that were shown last.
    PlaybackController playback_{this};
    SearchOptions options_{this};
    CollectionTrials trials_{this};
    Steering steering_{playback_, this};
    Predicting predicting_{playback_, this};
};

} // namespace lowbit
