// The part of PlaybackState that moves between lines of code and stops at breakpoints.
//
// One step runs several lines (see linesOf). A move within a step needs no new frame.

#include "ui/playback/playback_state.h"

namespace lowbit {

LineIndex PlaybackState::lineIndex() const {
    if (!shown_.frame || settings_.hidesNext)
        return 0;
    const LineIndex last = linesOf(shown_.frame->primary.moment).size() - 1;
    return settings_.byLine ? std::min(shown_.line, last) : last;
}

Line PlaybackState::line() const {
    return shown_.frame ? linesOf(shown_.frame->primary.moment).at(lineIndex()) : Line{};
}

/// Returns whether moves go by lines. Settings::byLine is ignored in two cases. Compared searches
/// move together by whole steps. And while the next step is hidden, only the first line of each
/// step may be shown.
bool PlaybackState::stepsByLine() const {
    return settings_.byLine && !settings_.hidesNext && wanted_.rivals.empty();
}

void PlaybackState::setByLine(bool byLine) {
    // A whole step is shown at its last line, so a switch between steps and lines continues from
    // that line.
    if (std::exchange(settings_.byLine, byLine) != byLine)
        wanted_.line = shown_.line = lastLine;
}

void PlaybackState::setBreakpoints(const Breakpoints& breakpoints) {
    settings_.breakpoints = breakpoints;
    shown_.note = Note::None;
}

void PlaybackState::moveByLine(LineMove move) {
    // Quick key presses queue up behind a move that waits for its frame. But if the worker has
    // answered a jump without finding its step, the jump may never end, so the new move cancels it.
    const bool isAnswered = shown_.frame && shown_.frame->request.number == requestNumber_;
    const bool queues = std::holds_alternative<Jumping>(activity_)
                            ? !isAnswered
                            : !playing() && !wanted_.lineMoves.empty();
    if (!queues)
        pause();
    setByLine(true);
    wanted_.lineMoves.push_back(move);
    settle();
}

/// Makes one move from the shown line. `moment` is the primary search in the shown frame.
void PlaybackState::makeLineMove(LineMove move, const Moment& moment) {
    Q_ASSERT(isUpToDate());
    const StepCount step = moment.number();
    const bool forward = move.direction == Direction::Forward;
    const bool hasNoMoreSteps = forward ? moment.search().finished() : step == 0;
    const std::size_t allowed = move.callsAllowed(line().call);
    const auto inThisStep = findLine(linesOf(moment), lineIndex(), move.direction,
                                     [&](Line line) { return line.call < allowed; });

    if (inThisStep) {
        wanted_.line = shown_.line = *inThisStep;
        shown_.note = Note::None;
        stopIfLineHasBreakpoint(moment);
    } else if (hasNoMoreSteps || allowed == 0) {
        // No line can match, so the move goes to the start or the end of the search.
        activity_ = Paused{};
        forward ? seek(hasNoMoreSteps ? wanted_.step : endlessSteps, lastLine) : seek(0);
    } else if (move.kind == LineMove::Kind::Into) {
        forward ? seek(step + 1) : seek(step - 1, lastLine);
    } else {
        Q_ASSERT(!playing()); // Playing by lines makes only moves of the kind Into.
        activity_ = Jumping{{{.maxCallDepth = allowed - 1}, move.direction}};
        seek(wanted_.step, wanted_.line);
    }
}

/// Ends a Step Over or Step Out that had to leave its step. If the call never returns, the move
/// ends where the search ends.
void PlaybackState::finishLineJump(const Jump& jump, const Frame& frame) {
    if (frame.match != Frame::Match::Found) {
        seek(jump.direction == Direction::Forward ? frame.primary.progress.length : 0, lastLine);
        return;
    }
    const auto isFarEnoughOut = [&](Line line) { return line.call <= jump.filter.maxCallDepth; };
    wanted_.step = frame.step;
    wanted_.line =
        findLine(linesOf(frame.primary.moment), std::nullopt, jump.direction, isFarEnoughOut)
            .value_or(0);
}

/// Stops playing at the next line of this step that has a breakpoint, and returns whether there is
/// such a line. Without `after`, all the lines of the step are checked.
bool PlaybackState::stopAtNextBreakpoint(const Moment& moment, std::optional<LineIndex> after) {
    const std::vector<Line> lines = linesOf(moment);
    const auto found =
        findLine(lines, after, std::get<Playing>(activity_).direction,
                 [&](Line line) { return settings_.breakpoints.stopAt(moment, line.phase); });
    if (!found)
        return false;
    activity_ = Paused{};
    wanted_.lineMoves.clear();
    // Moving by steps describes the next step, and so would hide the line or the placement that has
    // the breakpoint. Only a dead end is described in both ways of moving.
    if (settings_.breakpoints.hasLine(lines[*found].phase) || !moment.search().atDeadEnd())
        settings_.byLine = true;
    wanted_.line = *found;
    shown_.note = Note::Breakpoint;
    return true;
}

/// Checks the shown line. While playing by lines, this replaces the worker's scan for breakpoints.
void PlaybackState::stopIfLineHasBreakpoint(const Moment& moment) {
    if (!playsLines() || !settings_.breakpoints.stopAt(moment, line().phase))
        return;
    activity_ = Paused{};
    wanted_.lineMoves.clear();
    shown_.note = Note::Breakpoint;
}

} // namespace lowbit
