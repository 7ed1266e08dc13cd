// The part of PlaybackController that moves between the lines of the code.

#include "ui/playback/playback_controller.h"

namespace lowbit {

LineIndex PlaybackController::lineIndex() const {
    const LineIndex last = frame_ ? linesOf(frame_->primary.moment).size() - 1 : 0;
    return hidesNext_ ? 0 : byLine_ ? std::min(shownLine_, last) : last;
}

Line PlaybackController::line() const {
    return frame_ ? linesOf(frame_->primary.moment).at(lineIndex()) : Line{};
}

void PlaybackController::setByLine(bool byLine) {
    if (byLine == byLine_)
        return;
    wantedLine_ = shownLine_ = lastLine; // Which is what was on show, or will be.
    byLine_ = byLine;
    emit byLineChanged();
    emit frameChanged();
}

void PlaybackController::setHidesNext(bool hides) {
    hidesNext_ = hides;
    emit frameChanged();
}

void PlaybackController::setBreakpoints(const Breakpoints& breakpoints) {
    breakpoints_ = breakpoints;
    note_ = Note::None;
    emit breakpointsChanged();
    emit frameChanged();
}

void PlaybackController::moveByLine(LineMove move) {
    // Quick keys wait their turn, but not for a call that may never return.
    const bool jumpIsSlow = next_.jump && frame_ && frame_->request.jump && !frame_->jumped &&
                            frame_->request.move == next_.move && !frame_->complete();
    if (playing_ || jumpIsSlow || (lineMoves_.empty() && !next_.jump))
        pause();
    setByLine(true);
    lineMoves_.push_back(move);
    makeLineMoves();
}

void PlaybackController::makeLineMoves() {
    while (!lineMoves_.empty() && isUpToDate()) {
        const LineMove move = lineMoves_.front();
        lineMoves_.pop_front();
        makeLineMove(move);
    }
}

void PlaybackController::makeLineMove(LineMove move) {
    if (!frame_)
        return;
    const std::vector<Line> lines = linesOf(frame_->primary.moment);
    const StepCount step = frame_->primary.moment.number();
    const bool forward = move.direction == Direction::Forward;
    const bool atEdge = forward ? frame_->primary.moment.search().finished() : step == 0;
    const std::size_t allowed = move.callsAllowed(line().call);
    const auto within = findLine(lines, lineIndex(), move.direction,
                                 [&](Line line) { return line.call < allowed; });

    if (within) {
        wantedLine_ = shownLine_ = *within;
        note_ = Note::None;
        stopIfOnBreakpoint();
        emit frameChanged();
    } else if (atEdge || allowed == 0) {
        setPlaying(std::nullopt);
        want(forward ? std::max(step, atEdge ? next_.step : endlessSteps) : 0,
             forward ? lastLine : 0);
    } else if (move.kind == LineMove::Kind::Into) {
        forward ? want(step + 1) : want(step - 1, lastLine);
    } else {
        next_.jump = {{.outermostCalls = allowed - 1}, move.direction};
        want(next_.step, wantedLine_);
    }
}

/// Ends a move over or out that had to leave its step. If no call ever returns, it ends with the
/// search.
void PlaybackController::landLineMove(const Frame& frame) {
    const Jump jump = frame.request.jump.value_or(Jump{{}, Direction::Forward});
    const auto isOutFarEnough = [&](Line line) {
        return line.call <= jump.landmark.outermostCalls;
    };
    if (frame.jumped) {
        next_.step = frame.step;
        wantedLine_ =
            findLine(linesOf(frame.primary.moment), std::nullopt, jump.direction, isOutFarEnough)
                .value_or(0);
    } else {
        want(jump.direction == Direction::Forward ? frame.primary.progress.length : 0, lastLine);
    }
}

/// Stops playing at the step's next line that has a breakpoint, if there is one.
bool PlaybackController::stopAtBreakpoint(const Moment& moment, std::optional<LineIndex> after) {
    const std::vector<Line> lines = linesOf(moment);
    const auto found =
        playing_ ? findLine(lines, after, *playing_,
                            [&](Line line) { return breakpoints_.stopAt(moment, line.phase); })
                 : std::nullopt;
    if (!found)
        return false;
    setPlaying(std::nullopt);
    if (breakpoints_.hasLine(lines[*found].phase))
        setByLine(true);
    wantedLine_ = shownLine_ = *found;
    note_ = Note::Breakpoint;
    return true;
}

void PlaybackController::stopIfOnBreakpoint() {
    if (!playsLines() || !frame_ || !breakpoints_.stopAt(frame_->primary.moment, line().phase))
        return;
    lineMoves_.clear();
    setPlaying(std::nullopt);
    note_ = Note::Breakpoint;
}

} // namespace lowbit
