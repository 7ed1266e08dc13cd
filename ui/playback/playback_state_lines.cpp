// The part of PlaybackState that moves between lines of code and stops at breakpoints.
//
// One step of the search runs several lines of solve() (see linesOf()). A frame is the worker
// thread's description of one step (see frame.h). So moving between the lines of one step needs no
// new frame.

#include "ui/playback/playback_state.h"

namespace lowbit {

LineIndex PlaybackState::lineIndex() const {
    if (!shown_.frame || settings_.hidesNext)
        return 0;
    const LineIndex last = linesIn(shown_.frame->primary.moment).size() - 1;
    return settings_.byLine ? std::min(shown_.line, last) : last;
}

Line PlaybackState::line() const {
    return shown_.frame ? linesIn(shown_.frame->primary.moment).at(lineIndex()) : Line{};
}

/// Returns whether the user moves by lines of code, and not by whole steps. Settings::byLine is
/// ignored in two cases. Compared searches move together by whole steps. And while the user has to
/// predict the next step, only the first line of each step may be shown.
bool PlaybackState::stepsByLine() const {
    return settings_.byLine && !settings_.hidesNext && wanted_.rivals.empty();
}

void PlaybackState::setByLine(bool byLine) {
    // When moving by whole steps, each step is shown as it is after its last line. So after a
    // switch between steps and lines, the position is that last line.
    if (std::exchange(settings_.byLine, byLine) != byLine)
        wanted_.line = shown_.line = lastLine;
}

void PlaybackState::setStyle(ListingStyle style) {
    if (std::exchange(settings_.style, style) != style)
        wanted_.line = shown_.line = lastLine;
}

void PlaybackState::setBreakpoints(const Breakpoints& breakpoints) {
    settings_.breakpoints = breakpoints;
    shown_.note = Note::None;
}

void PlaybackState::moveByLine(LineMove move) {
    // If an earlier move still waits for its frame, the new move is queued behind it. There is one
    // exception. If the worker has answered a jump but has not found the target step yet, the jump
    // may never end. The new move then cancels the jump.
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
    const auto inThisStep = findLine(linesIn(moment), lineIndex(), move.direction,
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

/// Finishes a Step Over or Step Out whose target line is in another step. If the call of solve()
/// never returns, the move ends where the search ends.
void PlaybackState::finishLineJump(const Jump& jump, const Frame& frame) {
    if (frame.match != Frame::Match::Found) {
        seek(jump.direction == Direction::Forward ? frame.primary.progress.length : 0, lastLine);
        return;
    }
    const auto isFarEnoughOut = [&](Line line) { return line.call <= jump.filter.maxCallDepth; };
    wanted_.step = frame.step;
    wanted_.line =
        findLine(linesIn(frame.primary.moment), std::nullopt, jump.direction, isFarEnoughOut)
            .value_or(0);
}

/// Looks in this step for the first line with a breakpoint after the line `after`. If there is one,
/// stops playing there and returns true. If `after` has no value, all lines are checked.
bool PlaybackState::stopAtNextBreakpoint(const Moment& moment, std::optional<LineIndex> after) {
    const std::vector<Line> lines = linesIn(moment);
    const auto found =
        findLine(lines, after, std::get<Playing>(activity_).direction,
                 [&](Line line) { return settings_.breakpoints.stopAt(moment, line.phase); });
    if (!found)
        return false;
    activity_ = Paused{};
    wanted_.lineMoves.clear();
    // Switch to moving by lines. Otherwise the window would describe the next step, and not the
    // line or placement that has the breakpoint. A stop at a dead end needs no switch, because the
    // window describes a dead end in either case.
    if (settings_.breakpoints.hasLine(lines[*found].phase) || !moment.search().atDeadEnd())
        settings_.byLine = true;
    wanted_.line = *found;
    shown_.note = Note::Breakpoint;
    return true;
}

/// Stops playing if the shown line has a breakpoint. While playing by lines, the worker does not
/// look for breakpoints, so each line is checked here.
void PlaybackState::stopIfLineHasBreakpoint(const Moment& moment) {
    if (!playsLines() || !settings_.breakpoints.stopAt(moment, line().phase))
        return;
    activity_ = Paused{};
    wanted_.lineMoves.clear();
    shown_.note = Note::Breakpoint;
}

} // namespace lowbit
