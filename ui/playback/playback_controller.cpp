#include "ui/playback/playback_controller.h"

namespace lowbit {
namespace {

constexpr int tickMilliseconds = 16;
/// How often a paused controller asks the worker thread how many steps it has computed.
constexpr int progressMilliseconds = 100;

} // namespace

PlaybackController::PlaybackController(QObject* parent) : QObject(parent) {
    ticks_.setInterval(tickMilliseconds);
    ticks_.setTimerType(Qt::PreciseTimer);
    connect(&ticks_, &QTimer::timeout, this, &PlaybackController::tick);
    connect(&client_, &SearchClient::frameReady, this, &PlaybackController::receive);
}

/// Runs a change of the state, and then emits a signal for each thing that differs. The change is
/// complete before the first signal, so a slot may safely give the next command.
template <typename Change>
void PlaybackController::apply(Change change, FrameIs frame) {
    const std::optional<Direction> wasPlaying = playing();
    const PlaybackState::Settings before = state_.settings();
    const std::pair lineAndNote(state_.lineIndex(), note());
    change();
    const PlaybackState::Settings after = state_.settings();
    const bool looksDifferent = frame == FrameIs::Replaced || after != before ||
                                std::pair(state_.lineIndex(), note()) != lineAndNote;
    wake();

    if (wasPlaying && !playing())
        pace_.restart(); // While paused, show the speed at which playing will start again.
    if (playing() != wasPlaying)
        emit playingChanged();
    if (after.byLine != before.byLine)
        emit byLineChanged();
    if (after.breakpoints != before.breakpoints)
        emit breakpointsChanged();
    if (looksDifferent)
        emit frameChanged();
}

/// Starts the timer if the state needs a new frame (see frame.h) from the worker. The first request
/// is sent at once, without waiting for the timer.
void PlaybackController::wake() {
    if (!isLoaded() || suspended_ || ticks_.isActive() || !state_.needsFrame())
        return;
    ticks_.start();
    if (!client_.isWaiting())
        send();
}

void PlaybackController::tick() {
    if (playing())
        advance();
    if (state_.isIndexing() && sinceProgress_.hasExpired(progressMilliseconds)) {
        sinceProgress_.start();
        state_.pollProgress();
    }
    // A slot may have unloaded the search or suspended the controller, which stops the timer.
    if (!ticks_.isActive() || client_.isWaiting())
        return;
    if (state_.needsFrame())
        send();
    else if (!playing() && !state_.isIndexing())
        ticks_.stop();
}

/// Plays the steps that have become due since the last tick.
void PlaybackController::advance() {
    const std::size_t speedBefore = pace_.speed();
    const StepCount due =
        pace_.takeDue(std::chrono::milliseconds(sinceAdvance_.restart()), state_.movesLeft());
    state_.setSlow(pace_.isSlow());
    apply([&] { state_.advance(due); });
    if (pace_.speed() != speedBefore)
        emit speedChanged();
}

void PlaybackController::send() {
    const Request request = state_.takeRequest();
    if (request.viewport)
        sinceProgress_.start();
    client_.send(request);
}

void PlaybackController::receive(const Frame& frame) {
    apply([&] { state_.receive(frame); }, FrameIs::Replaced);
    if (frame.request.branch && frame.failure)
        emit opened(*frame.request.branch, *frame.failure);
}

void PlaybackController::load(const Search& start) {
    unload();
    client_.load(start);
    wake();
}

void PlaybackController::unload() {
    client_.unload();
    ticks_.stop();
    apply([this] { state_.reset(); }, FrameIs::Replaced);
}

void PlaybackController::setSuspended(bool suspended) {
    pause();
    suspended_ = suspended;
    if (suspended) {
        ticks_.stop();
        client_.stopIndexing();
    } else {
        apply([this] { state_.pollProgress(); }); // A request makes the worker compute again.
    }
}

void PlaybackController::play(Direction direction,
                              std::optional<std::chrono::milliseconds> duration) {
    if (!isLoaded())
        return;
    pause(); // Pause first, so that playingChanged() is emitted even if only the deadline changes.
    pace_.restart(duration);
    sinceAdvance_.start();
    state_.setSlow(pace_.isSlow());
    apply([&] { state_.play(direction); });
}

void PlaybackController::setSpeed(std::optional<std::size_t> speed) {
    pace_.setSpeed(speed);
    state_.setSlow(pace_.isSlow());
    emit speedChanged();
}

void PlaybackController::pause() {
    apply([&] { state_.pause(); });
}

void PlaybackController::goTo(StepCount step) {
    apply([&] { state_.goTo(step); });
}

void PlaybackController::step(Direction direction) {
    apply([&] { state_.step(direction); });
}

void PlaybackController::jump(const Jump& jump) {
    apply([&] { state_.jump(jump); });
}

void PlaybackController::moveByLine(LineMove move) {
    apply([&] { state_.moveByLine(move); });
}

void PlaybackController::setByLine(bool byLine) {
    apply([&] { state_.setByLine(byLine); });
}

void PlaybackController::setHidesNext(bool hides) {
    apply([&] { state_.setHidesNext(hides); });
}

void PlaybackController::setStyle(ListingStyle style) {
    apply([&] { state_.setStyle(style); });
}

void PlaybackController::setBreakpoints(const Breakpoints& breakpoints) {
    apply([&] { state_.setBreakpoints(breakpoints); });
}

void PlaybackController::setOverrides(const std::vector<Override>& overrides, StepCount thenGoTo) {
    apply([&] { state_.setOverrides(overrides, thenGoTo); });
}

void PlaybackController::setRivals(const std::vector<Strategy>& rivals) {
    apply([&] { state_.setRivals(rivals); });
}

void PlaybackController::setViewport(Viewport viewport) {
    apply([&] { state_.setViewport(viewport); });
}

void PlaybackController::open(const Branch& failed) {
    apply([&] { state_.open(failed); });
}

} // namespace lowbit
