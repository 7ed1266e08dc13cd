#pragma once

#include "ui/jobs/job.h"
#include "ui/playback/playback_controller.h"
#include "ui/source/traced_line.h"

#include <set>

namespace lowbit {

/// Knows where a learner's recorded program is in its source, while the playback shows its steps.
///
/// The recording has one line and one call stack for each step. The other lines and the variables
/// come from a LineTrace, which this class fetches in the background when they are needed.
class SourceStepper : public QObject {
    Q_OBJECT

public:
    SourceStepper(PlaybackController& playback, QObject* parent);

    /// Sets the run whose steps the playback shows, or null if the playback shows another search.
    void setRun(const std::shared_ptr<const RecordedRun>& run);
    const RecordedRun* run() const { return run_.get(); }

    /// Returns the open calls, outermost first.
    std::vector<OpenCall> calls() const;
    /// Returns the index in calls() of the call that the person has selected, if any.
    std::optional<std::size_t> inspectedCall() const { return inspectedCall_; }
    void inspectCall(std::optional<std::size_t> call);
    /// Returns the line that the selected call, or else the innermost call, has run last.
    SourceLine line() const;
    /// Returns how many steps the program has taken. After a move by lines, this may be more than
    /// the playback can show.
    StepCount step() const;
    /// Returns the placement or undo that the last line has made, if it has made any.
    std::optional<Step> stepOfLine() const;
    /// Returns whether the position is the one at which the blamed mistake is shown.
    bool isAtMistake() const;

    /// Returns the variables of the call that line() belongs to, if they have been fetched.
    std::optional<std::vector<Variable>> variables() const;
    /// Fetches the variables of this step, if the playback stays at the step for a moment.
    void askForVariables();
    /// Returns whether fetching has failed for this step.
    bool lacksVariables() const { return untraceableStep_ == tracedStep(); }

    /// Makes the move after any earlier moves that still wait for a trace.
    void move(LineMove move);
    /// Returns to the line that took the shown step.
    void forgetMoves();

    /// Returns the lines that take steps. Only these lines can have a breakpoint.
    const std::set<SourceLine>& breakableLines() const { return breakableLines_; }
    const std::set<SourceLine>& breakpoints() const { return breakpoints_; }
    void toggleBreakpoint(SourceLine line);
    void removeBreakpoints();

signals:
    void runChanged();
    /// Emitted when the position, the variables or the selected call may have changed.
    void changed();
    void breakpointsChanged();

private:
    StepCount shownStep() const;
    /// Returns the step whose line and variables are shown. Playing ends just before an illegal
    /// step, but the board shows that step in red, so its line is shown too.
    StepCount tracedStep() const;
    std::optional<TracedLine> tracedLine() const;
    void followPlayback();
    void fetchShownStep();
    void makeMoves();
    void goTo(const TracedLine& line);
    void applyBreakpoints();

    PlaybackController* playback_;
    std::shared_ptr<const RecordedRun> run_;
    std::shared_ptr<const LineTrace> trace_;
    /// The position in trace_ that the person has reached by moving by lines.
    std::optional<LineTrace::Position> position_;
    StepCount wantedStep_ = 0; ///< The step that the playback wanted when it was last checked.
    std::optional<StepCount> untraceableStep_;
    std::optional<std::size_t> inspectedCall_;
    std::deque<LineMove> moves_; ///< The moves that wait for a trace.
    std::set<SourceLine> breakableLines_;
    std::set<SourceLine> breakpoints_;
    QTimer fetchDelay_;
    bool isFetching_ = false;
    Job<std::optional<TracedLine>> job_;
};

} // namespace lowbit
