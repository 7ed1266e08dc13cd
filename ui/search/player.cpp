#include "ui/search/player.h"

#include <cmath>

namespace lowbit {
namespace {

constexpr int frameMilliseconds = 16;
constexpr int progressMilliseconds = 100;

} // namespace

Player::Player() {
    frames_.setInterval(frameMilliseconds);
    frames_.setTimerType(Qt::PreciseTimer);
    connect(&frames_, &QTimer::timeout, this, &Player::tick);
}

void Player::load(const Grid& clues, Strategy strategy) {
    unload();
    session_ = std::make_shared<Session>(clues, strategy);
    sinceProfile_.start();
    next_.viewport = viewport_;
    want(0);
}

void Player::unload() {
    worker_.cancel();
    frames_.stop();
    session_.reset();
    frame_.reset();
    profiles_.clear();
    next_ = {};
    waiting_ = false;
    setPlaying(std::nullopt);
    emit frameChanged();
}

void Player::play(Direction direction) {
    if (!session_)
        return;
    const bool atEnd = frame_ && frame_->complete() && next_.step >= frame_->reach();
    pause();
    setPlaying(direction);
    owed_ = 1; // The first step comes at once.
    sinceTick_.start();
    want(atEnd && direction == Direction::Forward ? 0 : next_.step);
}

void Player::pause() {
    setPlaying(std::nullopt);
    next_.jump.reset();
    if (frame_ && next_.step > frame_->reach())
        want(frame_->reach());
}

void Player::setPlaying(std::optional<Direction> direction) {
    if (std::exchange(playing_, direction) != direction)
        emit playingChanged();
}

void Player::setSpeed(std::size_t speed) {
    speed = std::min(speed, playingSpeeds.size() - 1);
    if (std::exchange(speed_, speed) != speed)
        emit speedChanged();
}

void Player::goTo(StepCount step) {
    pause();
    want(step);
}

void Player::step(Direction direction) {
    pause();
    want(direction == Direction::Forward ? std::max(next_.step, next_.step + 1)
                                         : std::max<StepCount>(next_.step, 1) - 1);
}

void Player::jump(Jump jump) {
    pause();
    next_.jump = jump;
    want(next_.step);
}

void Player::setViewport(Viewport viewport) {
    if (std::exchange(viewport_, viewport) == viewport)
        return;
    next_.viewport = viewport;
    want(next_.step);
}

void Player::setComparing(bool comparing) {
    comparing_ = comparing;
    ++serial_;
    next_.viewport = viewport_;
    want(next_.step);
}

void Player::open(const Branch& failed) {
    next_.branch = failed;
    want(next_.step);
}

void Player::want(StepCount step) {
    serial_ += step != next_.step ? 1 : 0;
    next_.step = step;
    dirty_ = true;
    if (session_ && !frames_.isActive()) {
        frames_.start();
        send();
    }
}

void Player::tick() {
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

void Player::advance() {
    owed_ += playingSpeeds.at(speed_) * static_cast<double>(sinceTick_.restart()) / 1000;
    double whole = 0;
    owed_ = std::modf(owed_, &whole);
    const auto steps = static_cast<StepCount>(whole);
    if (steps > 0)
        want(playing_ == Direction::Forward ? next_.step + steps
                                            : next_.step - std::min(steps, next_.step));
}

void Player::send() {
    dirty_ = false;
    waiting_ = true;
    if (next_.viewport)
        sinceProfile_.start();
    worker_.add([this, session = session_, request = next_, serial = serial_,
                 comparing = comparing_](const Worker::Job& job) {
        session->setComparing(comparing);
        job.reply([this, request, serial, frame = session->answer(request, job)] {
            receive(request, serial, frame);
        });
    });
    next_.viewport.reset();
    next_.branch.reset();
}

void Player::receive(const Request& request, std::uint64_t serial, Frame frame) {
    waiting_ = false;
    if (!frame.profiles.empty())
        profiles_ = std::move(frame.profiles);
    else if (frame.complete() && frame_ && !frame_->complete())
        next_.viewport = viewport_;

    const bool current = serial == serial_;
    if (current && request.jump && next_.jump) {
        const bool mayYetCome =
            request.jump->direction == Direction::Forward && !frame.main.progress.complete();
        if (frame.jumped || !mayYetCome)
            next_.jump.reset();
        if (frame.jumped)
            next_.step = frame.step;
        else if (!mayYetCome)
            emit nothingToJumpTo();
    }
    // Playing waits for the index. So does a seek, but it keeps its aim.
    if (frame.complete() && (current || playing_))
        next_.step = std::min(next_.step, frame.reach());
    else if (playing_ && frame.step < request.step)
        next_.step = frame.step;
    dirty_ |= next_.step != frame.step || next_.jump || next_.viewport;

    if (playing_ == Direction::Forward
            ? frame.complete() && frame.step == frame.reach() && next_.step == frame.step
            : frame.step == 0)
        setPlaying(std::nullopt);
    frame_ = std::move(frame);
    emit frameChanged();
    if (request.branch && frame_ && frame_->failure)
        emit opened(*request.branch, *frame_->failure);
}

} // namespace lowbit
