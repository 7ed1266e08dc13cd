#include "ui/search/playback_controller.h"

#include "ui/search/search_worker.h"

#include <cmath>

namespace lowbit {
namespace {

constexpr int frameMilliseconds = 16;
constexpr int progressMilliseconds = 100;

} // namespace

PlaybackController::PlaybackController(QObject* parent) : QObject(parent) {
    auto* worker = new SearchWorker;
    worker->moveToThread(&thread_);
    connect(&thread_, &QThread::finished, worker, &QObject::deleteLater);
    connect(this, &PlaybackController::loadRequested, worker, &SearchWorker::load);
    connect(this, &PlaybackController::unloadRequested, worker, &SearchWorker::unload);
    connect(this, &PlaybackController::frameRequested, worker, &SearchWorker::answer);
    connect(worker, &SearchWorker::frameReady, this, &PlaybackController::receive);
    thread_.setObjectName("search");
    thread_.start();

    frames_.setInterval(frameMilliseconds);
    frames_.setTimerType(Qt::PreciseTimer);
    connect(&frames_, &QTimer::timeout, this, &PlaybackController::tick);
}

PlaybackController::~PlaybackController() {
    thread_.requestInterruption();
    thread_.quit();
    thread_.wait();
}

void PlaybackController::load(const Grid& clues, Strategy strategy) {
    unload();
    loaded_ = true;
    emit loadRequested(clues, strategy);
    sinceProfile_.start();
    next_.viewport = viewport_;
    want(0);
}

void PlaybackController::unload() {
    emit unloadRequested();
    frames_.stop();
    loaded_ = false;
    frame_.reset();
    profiles_.clear();
    firstMove_ = next_.move + 1;
    next_ = {.move = firstMove_, .comparing = next_.comparing};
    waiting_ = false;
    setPlaying(std::nullopt);
    emit frameChanged();
}

void PlaybackController::play(Direction direction) {
    if (!loaded_)
        return;
    const bool atEnd = frame_ && frame_->complete() && next_.step >= frame_->reach();
    pause();
    setPlaying(direction);
    owed_ = 1; // The first step comes at once.
    sinceTick_.start();
    want(atEnd && direction == Direction::Forward ? 0 : next_.step);
}

void PlaybackController::pause() {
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
    speed = std::min(speed, playingSpeeds.size() - 1);
    if (std::exchange(speed_, speed) != speed)
        emit speedChanged();
}

void PlaybackController::goTo(StepCount step) {
    pause();
    want(step);
}

void PlaybackController::step(Direction direction) {
    pause();
    want(direction == Direction::Forward ? std::max(next_.step, next_.step + 1)
                                         : std::max<StepCount>(next_.step, 1) - 1);
}

void PlaybackController::jump(Jump jump) {
    pause();
    next_.jump = jump;
    want(next_.step);
}

void PlaybackController::setViewport(Viewport viewport) {
    if (std::exchange(viewport_, viewport) == viewport)
        return;
    next_.viewport = viewport;
    want(next_.step);
}

void PlaybackController::setComparing(bool comparing) {
    next_.comparing = comparing;
    ++next_.move;
    next_.viewport = viewport_;
    want(next_.step);
}

void PlaybackController::open(const Branch& failed) {
    next_.branch = failed;
    want(next_.step);
}

void PlaybackController::want(StepCount step) {
    next_.move += step != next_.step ? 1 : 0;
    next_.step = step;
    dirty_ = true;
    if (loaded_ && !frames_.isActive()) {
        frames_.start();
        send();
    }
}

void PlaybackController::tick() {
    if (playing_)
        advance();
    const bool indexing = frame_ && !frame_->complete();
    if (indexing && sinceProfile_.hasExpired(progressMilliseconds)) {
        next_.viewport = viewport_;
        dirty_ = true;
    }
    if (dirty_ && !waiting_)
        send();
    else if (!waiting_ && !playing_ && !indexing)
        frames_.stop();
}

void PlaybackController::advance() {
    owed_ += playingSpeeds.at(speed_) * static_cast<double>(sinceTick_.restart()) / 1000;
    double whole = 0;
    owed_ = std::modf(owed_, &whole);
    const auto steps = static_cast<StepCount>(whole);
    if (steps > 0)
        want(playing_ == Direction::Forward ? next_.step + steps
                                            : next_.step - std::min(steps, next_.step));
}

void PlaybackController::send() {
    dirty_ = false;
    waiting_ = true;
    if (next_.viewport)
        sinceProfile_.start();
    emit frameRequested(next_);
    next_.viewport.reset();
    next_.branch.reset();
}

void PlaybackController::receive(const Frame& frame) {
    if (frame.request.move < firstMove_)
        return;
    waiting_ = false;
    takeProfiles(frame);
    finishJump(frame);
    keepWithinReach(frame);
    dirty_ |= next_.step != frame.step || next_.jump || next_.viewport;
    if (hasPlayedOut(frame))
        setPlaying(std::nullopt);

    frame_ = frame;
    emit frameChanged();
    if (frame.request.branch && frame.failure)
        emit opened(*frame.request.branch, *frame.failure);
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
    if (!asked || !next_.jump || frame.request.move != next_.move)
        return;
    if (frame.jumped) {
        next_.jump.reset();
        next_.step = frame.step;
    } else if (asked->direction == Direction::Backward || frame.main.progress.complete()) {
        next_.jump.reset();
        emit nothingToJumpTo();
    }
}

/// Playing never runs ahead of the index. A seek may, and keeps its aim until the search ends.
void PlaybackController::keepWithinReach(const Frame& frame) {
    if (frame.complete() && (playing_ || frame.request.move == next_.move))
        next_.step = std::min(next_.step, frame.reach());
    else if (playing_ && frame.step < frame.request.step)
        next_.step = frame.step;
}

bool PlaybackController::hasPlayedOut(const Frame& frame) const {
    if (playing_ == Direction::Forward)
        return frame.complete() && frame.step == frame.reach() && next_.step == frame.step;
    return frame.step == 0;
}

} // namespace lowbit
