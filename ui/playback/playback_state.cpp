#include "ui/playback/playback_state.h"

namespace lowbit {
namespace {

/// Returns the step that is `distance` away, without going below 0 or above endlessSteps.
StepCount stepAtDistance(StepCount from, Direction direction, StepCount distance) {
    return direction == Direction::Forward ? from + std::min(distance, endlessSteps - from)
                                           : from - std::min(distance, from);
}

} // namespace

void PlaybackState::reset() {
    activity_ = Paused{};
    wanted_ = {.rivals = wanted_.rivals, .viewport = wanted_.viewport};
    shown_ = {};
    ++requestNumber_;
}

bool PlaybackState::isUpToDate() const {
    const std::optional<Frame>& frame = shown_.frame;
    return frame && frame->step == wanted_.step && !std::holds_alternative<Jumping>(activity_) &&
           frame->request.overrides == wanted_.overrides && frame->request.rivals == wanted_.rivals;
}

bool PlaybackState::isIndexing() const {
    const std::optional<Frame>& frame = shown_.frame;
    return frame &&
           !(frame->complete() && std::ranges::all_of(frame->unsteered, &Progress::complete));
}

StepCount PlaybackState::movesLeft() const {
    constexpr StepCount linesPerStep = 7; // A placement runs seven lines, and an undo runs four.
    const StepCount steps = playing() == Direction::Backward ? wanted_.step : stepsLeft();
    return playsLines() ? steps * linesPerStep : steps;
}

/// Returns how many steps after the wanted step the worker has already computed ("indexed").
StepCount PlaybackState::stepsLeft() const {
    const StepCount last = shown_.frame ? shown_.frame->lastIndexedStep() : 0;
    return last - std::min(last, wanted_.step);
}

std::optional<Direction> PlaybackState::playing() const {
    const auto* playing = std::get_if<Playing>(&activity_);
    return playing != nullptr ? std::optional(playing->direction) : std::nullopt;
}

void PlaybackState::play(Direction direction) {
    pause();
    const std::optional<Frame>& frame = shown_.frame;
    const bool atEnd = frame && frame->complete() && stepsLeft() == 0 &&
                       lineIndex() + 1 == linesIn(frame->primary.moment).size();
    activity_ = Playing{direction, wanted_.step};
    if (atEnd && direction == Direction::Forward) {
        seek(0);
    } else {
        seek(wanted_.step, wanted_.line);
        // The worker looks for breakpoints only from the next step on, so the remaining lines of
        // this step are checked here.
        if (frame && isUpToDate() && settings_.byLine && !playsLines())
            stopAtNextBreakpoint(frame->primary.moment, lineIndex());
    }
    findNextStop();
    settle();
}

void PlaybackState::setStops(std::vector<StepCount> stops) {
    stops_ = std::move(stops);
    findNextStop();
}

void PlaybackState::findNextStop() {
    auto* playing = std::get_if<Playing>(&activity_);
    if (playing == nullptr)
        return;
    const auto [first, last] = std::ranges::equal_range(stops_, wanted_.step);
    if (playing->direction == Direction::Forward)
        playing->stop = last != stops_.end() ? std::optional(*last) : std::nullopt;
    else
        playing->stop = first != stops_.begin() ? std::optional(*std::prev(first)) : std::nullopt;
}

void PlaybackState::advance(StepCount steps) {
    const std::optional<Direction> direction = playing();
    if (!direction || steps == 0)
        return;
    if (!playsLines()) {
        // The request number is not increased here. If it were, a frame that the worker has already
        // sent would count as outdated, and a breakpoint in that frame would be missed.
        wanted_.step = stepAtDistance(wanted_.step, *direction, steps);
        if (const std::optional<StepCount> stop = std::get<Playing>(activity_).stop)
            wanted_.step = direction == Direction::Forward ? std::min(wanted_.step, *stop)
                                                           : std::max(wanted_.step, *stop);
        wanted_.line = 0;
        askFor(Refresh::Frame);
    } else if (wanted_.lineMoves.empty()) {
        wanted_.lineMoves.push_back({LineMove::Kind::Into, *direction});
    }
    settle();
}

void PlaybackState::pause() {
    activity_ = Paused{};
    wanted_.lineMoves.clear();
    if (shown_.frame && wanted_.step > shown_.frame->lastIndexedStep())
        seek(shown_.frame->lastIndexedStep());
    settle();
}

void PlaybackState::goTo(StepCount step) {
    pause();
    seek(step, step == endlessSteps ? lastLine : 0);
    settle();
}

void PlaybackState::step(Direction direction) {
    if (stepsByLine()) {
        moveByLine({LineMove::Kind::Into, direction});
        return;
    }
    pause();
    seek(stepAtDistance(wanted_.step, direction, 1));
    settle();
}

void PlaybackState::jump(const Jump& jump) {
    pause();
    activity_ = Jumping{jump};
    seek(wanted_.step, wanted_.line);
}

void PlaybackState::setOverrides(const std::vector<Override>& overrides, StepCount thenGoTo) {
    pause();
    wanted_.overrides = overrides;
    wanted_.branch.reset(); // The wanted branch belonged to the search with the old overrides.
    askFor(Refresh::FrameAndProfiles);
    seek(thenGoTo, lastLine);
    settle();
}

void PlaybackState::setRivals(const std::vector<Strategy>& rivals) {
    if (std::exchange(wanted_.rivals, rivals) == rivals)
        return;
    ++requestNumber_;
    askFor(Refresh::FrameAndProfiles);
    settle();
}

void PlaybackState::setViewport(Viewport viewport) {
    if (std::exchange(wanted_.viewport, viewport) != viewport)
        askFor(Refresh::FrameAndProfiles);
}

void PlaybackState::open(const Branch& failed) {
    wanted_.branch = failed;
    askFor(Refresh::Frame);
}

void PlaybackState::pollProgress() {
    const StepCount lastInView =
        std::min(wanted_.viewport.last, shown_.frame ? shown_.frame->lastIndexedStep() : 0);
    const bool profilesMayGrow = shown_.profiles.empty() || !wanted_.rivals.empty() ||
                                 shown_.profiles.front().last < lastInView;
    askFor(isIndexing() && profilesMayGrow ? Refresh::FrameAndProfiles : Refresh::Frame);
}

/// Sets the step and the line that are wanted. This increases the request number, so answers to
/// earlier requests cannot change the new goal.
void PlaybackState::seek(StepCount step, LineIndex line) {
    ++requestNumber_;
    wanted_.step = step;
    wanted_.line = line;
    shown_.note = Note::None;
    if (auto* playing = std::get_if<Playing>(&activity_))
        playing->scannedTo = step;
    askFor(Refresh::Frame);
}

bool PlaybackState::needsFrame() const {
    return wanted_.refresh != Refresh::Nothing || !isUpToDate();
}

Request PlaybackState::takeRequest() {
    Request request{.number = requestNumber_,
                    .step = wanted_.step,
                    .rivals = wanted_.rivals,
                    .overrides = wanted_.overrides,
                    .branch = std::exchange(wanted_.branch, std::nullopt)};
    if (std::exchange(wanted_.refresh, Refresh::Nothing) == Refresh::FrameAndProfiles)
        request.viewport = wanted_.viewport;
    if (const auto* jumping = std::get_if<Jumping>(&activity_))
        request.jump = jumping->jump;
    const auto* playing = std::get_if<Playing>(&activity_);
    if (playing != nullptr && !playsLines() && settings_.breakpoints != Breakpoints{})
        request.breakpoints = BreakpointScan{settings_.breakpoints.stepFilter(), playing->direction,
                                             playing->scannedTo};
    return request;
}

void PlaybackState::receive(const Frame& frame) {
    Q_ASSERT(frame.request.number <= requestNumber_);
    const bool isAnotherStep = !shown_.frame || shown_.frame->step != frame.step;
    if (!frame.profiles.empty())
        shown_.profiles = frame.profiles;
    else if (frame.complete() && shown_.frame && !shown_.frame->complete())
        askFor(Refresh::FrameAndProfiles); // The timeline's data lacks the end of the search.
    shown_.frame = frame;

    if (frame.request.number == requestNumber_)
        correctWanted(frame);
    if (isAnotherStep) {
        shown_.line = isUpToDate() ? wanted_.line : 0;
        if (isUpToDate())
            stopIfLineHasBreakpoint(frame.primary.moment);
    }
    settle();
}

/// Corrects the wanted step from the worker's answer. The answer may say where a jump ends, that
/// there is a breakpoint on the way, or that the search ends earlier.
void PlaybackState::correctWanted(const Frame& frame) {
    Q_ASSERT(frame.request.overrides == wanted_.overrides);
    Q_ASSERT(frame.request.rivals == wanted_.rivals);
    if (const auto* jumping = std::get_if<Jumping>(&activity_)) {
        finishJump(jumping->jump, frame);
    } else if (auto* playing = std::get_if<Playing>(&activity_)) {
        playing->scannedTo = frame.step;
        // The wanted step is moved back to the frame's step in two cases: the frame has a
        // breakpoint, or the worker has not computed the requested step yet. (In the second case,
        // goTo() would keep waiting for the requested step.)
        const bool goesNoFurther = frame.match == Frame::Match::Found
                                       ? stopAtNextBreakpoint(frame.primary.moment, std::nullopt)
                                       : frame.step < frame.request.step;
        if (goesNoFurther)
            wanted_.step = frame.step;
    }
    if (frame.complete())
        wanted_.step = std::min(wanted_.step, frame.lastIndexedStep());
}

/// Handles the worker's answer to a jump. `jump` is passed by value, because the original is
/// destroyed when the activity changes from Jumping to Paused.
void PlaybackState::finishJump(Jump jump, const Frame& frame) {
    Q_ASSERT(frame.request.jump);
    if (frame.match == Frame::Match::Pending)
        return; // The next request asks again.
    activity_ = Paused{};
    if (jump.filter.maxCallDepth) {
        finishLineJump(jump, frame);
    } else if (frame.match == Frame::Match::Found) {
        wanted_.step = frame.step;
        wanted_.line = jump.stopsBefore ? lastLine : 0;
    } else {
        shown_.note = jump.filter.candidate ? Note::NeverTried : Note::NoSuchStep;
    }
}

/// Does the work that can be done only once the wanted step is shown. It shows the wanted line,
/// makes the waiting line moves, and stops playing at the end of the search. Both commands and
/// receive() call this function, so it does not matter whether a command or its frame comes first.
void PlaybackState::settle() {
    while (shown_.frame && isUpToDate()) {
        if (playing() && std::get<Playing>(activity_).stop == wanted_.step) {
            activity_ = Paused{};
            shown_.note = Note::Breakpoint;
        } else if (hasPlayedToEnd()) {
            if (playing() == Direction::Forward)
                wanted_.line = lastLine;
            activity_ = Paused{};
        }
        shown_.line = wanted_.line;
        if (wanted_.lineMoves.empty())
            return;
        const LineMove move = wanted_.lineMoves.front();
        wanted_.lineMoves.pop_front();
        makeLineMove(move, shown_.frame->primary.moment);
    }
}

/// Returns whether playing by steps has no step left. When playing by lines, makeLineMove() detects
/// the end instead.
bool PlaybackState::hasPlayedToEnd() const {
    const auto* playing = std::get_if<Playing>(&activity_);
    if (playing == nullptr || playsLines() || playing->scannedTo != wanted_.step)
        return false;
    return playing->direction == Direction::Forward
               ? shown_.frame && shown_.frame->complete() && stepsLeft() == 0
               : wanted_.step == 0;
}

} // namespace lowbit
