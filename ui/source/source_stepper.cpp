#include "ui/source/source_stepper.h"

namespace lowbit {

SourceStepper::SourceStepper(PlaybackController& playback, QObject* parent)
    : QObject(parent), playback_(&playback) {
    fetchDelay_.setSingleShot(true);
    fetchDelay_.setInterval(std::chrono::milliseconds(120));
    connect(&fetchDelay_, &QTimer::timeout, this, &SourceStepper::fetchShownStep);
    connect(playback_, &PlaybackController::frameChanged, this, &SourceStepper::followPlayback);
    connect(playback_, &PlaybackController::playingChanged, this, &SourceStepper::followPlayback);
}

void SourceStepper::setRun(const std::shared_ptr<const RecordedRun>& run) {
    if (std::exchange(run_, run) == run)
        return;
    trace_.reset();
    position_.reset();
    untraceableStep_.reset();
    breakableLines_.clear();
    if (run_)
        for (const Recording::Origin& origin : run_->recording.origins)
            breakableLines_.insert(origin.line);
    emit runChanged();
    removeBreakpoints();
    forgetMoves();
}

StepCount SourceStepper::shownStep() const {
    const std::optional<Frame>& frame = playback_->frame();
    return frame ? frame->primary.moment.number() : 0;
}

StepCount SourceStepper::tracedStep() const {
    const StepCount shown = shownStep();
    const bool isBeforeIllegalStep = run_ && run_->blame && shown == run_->playableSteps() &&
                                     run_->recording.replay.finding.isIllegal();
    return isBeforeIllegalStep ? shown + 1 : shown;
}

std::optional<TracedLine> SourceStepper::tracedLine() const {
    if (!trace_ || playback_->playing())
        return std::nullopt;
    const auto position = position_ ? position_ : trace_->positionOf(tracedStep());
    return position ? std::optional(TracedLine{trace_, *position}) : std::nullopt;
}

std::vector<OpenCall> SourceStepper::calls() const {
    if (const std::optional<TracedLine> traced = tracedLine())
        return traced->trace->callsAt(traced->position);
    return run_ && tracedStep() > 0 ? run_->recording.callsAt(tracedStep())
                                    : std::vector<OpenCall>();
}

void SourceStepper::inspectCall(std::optional<std::size_t> call) {
    if (std::exchange(inspectedCall_, call) != call)
        emit changed();
}

SourceLine SourceStepper::line() const {
    if (const std::vector<OpenCall> open = inspectedCall_ ? calls() : std::vector<OpenCall>();
        inspectedCall_ && *inspectedCall_ < open.size())
        return open[*inspectedCall_].line;
    if (const std::optional<TracedLine> traced = tracedLine())
        return traced->trace->lineAt(traced->position);
    return run_ ? run_->recording.lineOf(tracedStep()) : 0;
}

StepCount SourceStepper::step() const {
    return trace_ && position_ ? trace_->stepAt(*position_) : shownStep();
}

std::optional<Step> SourceStepper::stepOfLine() const {
    const StepCount number = position_ ? step() : tracedStep();
    const bool isLaterLine = position_ && position_ != trace_->positionOf(number);
    if (!run_ || number == 0 || number > run_->recording.moves.size() || isLaterLine)
        return std::nullopt;
    return run_->recording.moves[number - 1].step();
}

bool SourceStepper::isAtMistake() const {
    return run_ && run_->blame && !position_ &&
           shownStep() == std::min(run_->blame->step, run_->playableSteps());
}

std::optional<std::vector<Variable>> SourceStepper::variables() const {
    const std::optional<TracedLine> traced = tracedLine();
    if (!traced)
        return std::nullopt;
    const std::size_t innermost = std::max<std::size_t>(calls().size(), 1) - 1;
    return traced->trace->variablesAt(traced->position,
                                      std::min(inspectedCall_.value_or(innermost), innermost));
}

void SourceStepper::askForVariables() {
    if (!playback_->playing())
        fetchDelay_.start();
}

/// Forgets the moves by line if some other command has moved the playback.
void SourceStepper::followPlayback() {
    if (!run_)
        return;
    if (std::exchange(wantedStep_, playback_->wantedStep()) != playback_->wantedStep() ||
        playback_->playing())
        forgetMoves();
    else
        emit changed();
    makeMoves();
}

void SourceStepper::forgetMoves() {
    job_.cancel();
    isFetching_ = false;
    moves_.clear();
    position_.reset();
    inspectedCall_.reset();
    emit changed();
}

void SourceStepper::fetchShownStep() {
    if (!run_ || isFetching_ || playback_->playing() || !playback_->isUpToDate() || tracedLine() ||
        lacksVariables())
        return;
    isFetching_ = true;
    job_.start(
        [run = run_, step = tracedStep()](const Cancelled& cancelled) {
            return TracedLine::ofStep(*run, step, cancelled);
        },
        [this, step = tracedStep()](const std::optional<TracedLine>& line) {
            isFetching_ = false;
            if (line)
                trace_ = line->trace;
            else
                untraceableStep_ = step;
            emit changed();
            makeMoves();
        });
}

void SourceStepper::move(LineMove move) {
    constexpr std::size_t mostWaitingMoves = 8; // A key that is held down repeats many times.
    playback_->pause();
    followPlayback();
    if (moves_.size() < mostWaitingMoves)
        moves_.push_back(move);
    makeMoves();
}

void SourceStepper::makeMoves() {
    while (!moves_.empty() && !isFetching_ && (position_ || playback_->isUpToDate())) {
        const std::optional<TracedLine> from = tracedLine();
        if (!from && !lacksVariables()) {
            fetchShownStep();
            return;
        }
        const LineMove move = moves_.front();
        moves_.pop_front();
        if (!from) { // Without a trace, the nearest known line is the line of the next step.
            playback_->step(move.direction);
            return;
        }
        const std::size_t deepest = move.kind == LineMove::Kind::Into ? SIZE_MAX
                                    : move.kind == LineMove::Kind::Over
                                        ? from->depth()
                                        : std::max<std::size_t>(from->depth(), 1) - 1;
        if (const std::optional<TracedLine> next = from->nextInTrace(move.direction, deepest)) {
            goTo(*next);
            continue;
        }
        isFetching_ = true;
        job_.start(
            [=, run = run_](const Cancelled& cancelled) {
                return from->nextInRun(*run, move.direction, deepest, cancelled);
            },
            [this](const std::optional<TracedLine>& next) {
                isFetching_ = false;
                goTo(next.value());
                makeMoves();
            });
    }
}

void SourceStepper::goTo(const TracedLine& line) {
    trace_ = line.trace;
    position_ = line.position;
    inspectedCall_.reset();
    wantedStep_ = std::min(line.step(), run_->playableSteps());
    playback_->goTo(wantedStep_);
    emit changed();
}

void SourceStepper::toggleBreakpoint(SourceLine line) {
    if (breakpoints_.erase(line) == 0 && breakableLines_.contains(line))
        breakpoints_.insert(line);
    applyBreakpoints();
}

void SourceStepper::removeBreakpoints() {
    breakpoints_.clear();
    applyBreakpoints();
}

void SourceStepper::applyBreakpoints() {
    std::vector<StepCount> stops;
    for (StepCount step = 1; !breakpoints_.empty() && step <= run_->playableSteps(); ++step)
        if (breakpoints_.contains(run_->recording.lineOf(step)))
            stops.push_back(step);
    playback_->setStops(std::move(stops));
    emit breakpointsChanged();
}

} // namespace lowbit
