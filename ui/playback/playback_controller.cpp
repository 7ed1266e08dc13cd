#include "ui/playback/playback_controller.h"

namespace lowbit {
namespace {

constexpr int frameMilliseconds = 16;
constexpr int progressMilliseconds = 100;

} // namespace

PlaybackController::PlaybackController(QObject* parent) : QObject(parent) {
    frames_.setInterval(frameMilliseconds);
    frames_.setTimerType(Qt::PreciseTimer);
    connect(&frames_, &QTimer::timeout, this, &PlaybackController::tick);
    connect(&client_, &SearchClient::frameReady, this, &PlaybackController::receive);
}

void PlaybackController::load(const Search& start) {
    unload();
    client_.load(start);
    sinceProfile_.start();
    next_.viewport = viewport_;
    want(0);
}

void PlaybackController::unload() {
    client_.unload();
    frames_.stop();
    frame_.reset();
    profiles_.clear();
    lineMoves_.clear();
    next_ = {.rivals = next_.rivals};
    note_ = Note::None;
    setPlaying(std::nullopt);
    emit frameChanged();
}

void PlaybackController::setSuspended(bool suspended) {
    pause();
    suspended_ = suspended;
    if (suspended) {
        frames_.stop();
        client_.rest();
    } else {
        refresh();
    }
}

bool PlaybackController::isUpToDate() const {
    return frame_ && frame_->step == next_.step && !next_.jump &&
           frame_->request.overrides == next_.overrides && frame_->request.rivals == next_.rivals;
}

void PlaybackController::play(Direction direction,
                              std::optional<std::chrono::milliseconds> duration) {
    if (!isLoaded())
        return;
    pause();
    const bool atEnd = frame_ && frame_->complete() && next_.step >= frame_->reach() &&
                       lineIndex() + 1 == linesOf(frame_->primary.moment).size();
    const bool restarts = atEnd && direction == Direction::Forward;
    pace_.start(duration);
    setPlaying(direction);
    if (restarts)
        want(0);
    else if (!playsLines() && byLine_ && isUpToDate() &&
             stopAtBreakpoint(frame_->primary.moment, lineIndex()))
        emit frameChanged();
    else
        want(next_.step, wantedLine_);
}

void PlaybackController::pause() {
    lineMoves_.clear();
    setPlaying(std::nullopt);
    next_.jump.reset();
    if (frame_ && next_.step > frame_->reach())
        want(frame_->reach());
}

void PlaybackController::setPlaying(std::optional<Direction> direction) {
    if (std::exchange(playing_, direction) != direction)
        emit playingChanged();
}

void PlaybackController::setSpeed(std::size_t speed) {
    pace_.setSpeed(speed);
    emit speedChanged();
}

void PlaybackController::goTo(StepCount step) {
    pause();
    want(step, step == endlessSteps ? lastLine : 0);
}

void PlaybackController::step(Direction direction) {
    if (stepsByLine()) {
        moveByLine({LineMove::Kind::Into, direction});
        return;
    }
    pause();
    want(direction == Direction::Forward ? std::max(next_.step, next_.step + 1)
                                         : std::max<StepCount>(next_.step, 1) - 1);
}

void PlaybackController::jump(const Jump& jump) {
    pause();
    next_.jump = jump;
    want(next_.step, wantedLine_);
}

void PlaybackController::setOverrides(const std::vector<Override>& overrides, StepCount thenGoTo) {
    pause();
    next_.overrides = overrides;
    next_.branch.reset();
    next_.viewport = viewport_;
    ++next_.move;
    want(thenGoTo, lastLine);
}

void PlaybackController::setRivals(const std::vector<Strategy>& rivals) {
    if (std::exchange(next_.rivals, rivals) == rivals)
        return;
    next_.viewport = viewport_;
    ++next_.move;
    refresh();
}

void PlaybackController::setViewport(Viewport viewport) {
    if (std::exchange(viewport_, viewport) == viewport)
        return;
    next_.viewport = viewport;
    refresh();
}

void PlaybackController::open(const Branch& failed) {
    next_.branch = failed;
    refresh();
}

void PlaybackController::want(StepCount step, LineIndex line) {
    next_.move += step != next_.step ? 1 : 0;
    next_.step = step;
    wantedLine_ = line;
    note_ = Note::None;
    refresh();
}

void PlaybackController::refresh() {
    dirty_ = true;
    if (!isLoaded() || suspended_ || frames_.isActive())
        return;
    frames_.start();
    if (!client_.isWaiting())
        send();
}

void PlaybackController::tick() {
    if (playing_)
        advance();
    const bool indexing = frame_ && !(frame_->complete() &&
                                      std::ranges::all_of(frame_->unsteered, &Progress::complete));
    if (frame_ && indexing && sinceProfile_.hasExpired(progressMilliseconds)) {
        sinceProfile_.start();
        if (profiles_.empty() ||
            profiles_.front().last < std::min(viewport_.last, frame_->reach()) ||
            !next_.rivals.empty())
            next_.viewport = viewport_;
        dirty_ = true;
    }
    if (client_.isWaiting())
        return;
    if (dirty_)
        send();
    else if (!playing_ && !indexing)
        frames_.stop();
}

void PlaybackController::advance() {
    const StepCount reach = frame_ ? frame_->reach() : 0;
    const StepCount due = pace_.takeDue(reach - std::min(reach, next_.step));
    if (due == 0 || !playing_)
        return;
    if (!playsLines()) {
        want(playing_ == Direction::Forward ? next_.step + due
                                            : next_.step - std::min(due, next_.step));
    } else if (lineMoves_.empty()) {
        lineMoves_.push_back({LineMove::Kind::Into, *playing_});
        makeLineMoves();
    }
}

void PlaybackController::send() {
    dirty_ = false;
    if (next_.viewport)
        sinceProfile_.start();
    const bool mayStop = playing_ && !playsLines() && frame_ && breakpoints_ != Breakpoints{} &&
                         (next_.step > frame_->step) == (playing_ == Direction::Forward);
    next_.breakpoints = mayStop ? std::optional(breakpoints_.landmark()) : std::nullopt;
    next_.from = frame_ ? frame_->step : 0;
    client_.send(next_);
    next_.viewport.reset();
    next_.branch.reset();
}

void PlaybackController::receive(const Frame& frame) {
    const bool isAnotherStep = !frame_ || frame_->step != frame.step;
    takeProfiles(frame);
    finishJump(frame);
    if (frame.atBreakpoint && stopAtBreakpoint(frame.primary.moment, std::nullopt))
        next_.step = frame.step;
    keepWithinReach(frame);
    dirty_ |= next_.step != frame.step || next_.jump || next_.viewport;
    if (hasPlayedOut(frame)) {
        wantedLine_ = playing_ == Direction::Forward ? lastLine : wantedLine_;
        setPlaying(std::nullopt);
    }

    frame_ = frame;
    shownLine_ = frame.step == next_.step ? wantedLine_ : isAnotherStep ? 0 : shownLine_;
    if (isAnotherStep)
        stopIfOnBreakpoint();
    emit frameChanged();
    if (frame.request.branch && frame.failure)
        emit opened(*frame.request.branch, *frame.failure);
    makeLineMoves();
}

void PlaybackController::takeProfiles(const Frame& frame) {
    const bool justCompleted = frame.complete() && frame_ && !frame_->complete();
    if (!frame.profiles.empty())
        profiles_ = frame.profiles;
    else if (justCompleted)
        next_.viewport = viewport_; // The timeline lacks the last of the search.
}

/// A jump is asked for again and again until its step is found, or is known not to exist.
void PlaybackController::finishJump(const Frame& frame) {
    const std::optional<Jump>& asked = frame.request.jump;
    if (!asked || !next_.jump || frame.request.move != next_.move ||
        asked->landmark != next_.jump->landmark)
        return;
    if (!frame.jumped && asked->direction == Direction::Forward &&
        !frame.primary.progress.complete())
        return;
    next_.jump.reset();
    if (asked->landmark.outermostCalls) {
        landLineMove(frame);
    } else if (frame.jumped) {
        next_.step = frame.step;
        wantedLine_ = 0;
    } else {
        note_ = asked->landmark.option ? Note::NeverTried : Note::NoSuchStep;
    }
}

/// Playing never runs ahead of the index. A seek may, and keeps its aim until the search ends.
void PlaybackController::keepWithinReach(const Frame& frame) {
    if (frame.request.overrides != next_.overrides)
        return;
    if (frame.complete() && (playing_ || frame.request.move == next_.move))
        next_.step = std::min(next_.step, frame.reach());
    else if (playing_ && frame.step < frame.request.step && !frame.atBreakpoint)
        next_.step = frame.step;
}

bool PlaybackController::hasPlayedOut(const Frame& frame) const {
    if (playsLines() || next_.step != frame.step)
        return false;
    return playing_ == Direction::Forward ? frame.complete() && frame.step == frame.reach()
                                          : frame.step == 0;
}

} // namespace lowbit
