#include "ui/source/running_source.h"

namespace lowbit {

RunningSource::RunningSource(SourceStepper& stepper) : stepper_(&stepper) {
    setToolTip(tr("The line with the arrow has just run. Click a line that has a circle to stop "
                  "there while playing."));
    setFocusPolicy(Qt::TabFocus); // After a click, Space must still reach the board.
    connect(this, &SourceView::lineChosen, &stepper, &SourceStepper::toggleBreakpoint);
    connect(stepper_, &SourceStepper::changed, this, &RunningSource::refresh);
    connect(stepper_, &SourceStepper::breakpointsChanged, this, [this] {
        SourceMarks changed = marks();
        changed.breakpoints = stepper_->breakpoints();
        setMarks(changed);
    });
    refresh();
}

void RunningSource::refresh() {
    const RecordedRun* run = stepper_->run();
    if (run == nullptr)
        return;
    std::vector<SourceLine> faulty;
    if (run->blame)
        faulty = run->blame->lines;
    else if (run->recording.end == Recording::End::Crashed)
        faulty = {run->recording.lastLine};
    const SourceLine line = stepper_->line();
    setSource(run->recording.source);
    setMarks({line, faulty, stepper_->breakableLines(), stepper_->breakpoints()});

    const bool showsMistake =
        stepper_->isAtMistake() && !stepper_->inspectedCall() && !faulty.empty();
    reveal(showsMistake ? faulty.front() : line != 0 ? line : run->recording.lineOf(1));
}

} // namespace lowbit
