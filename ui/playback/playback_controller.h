#pragma once

#include "ui/playback/pace.h"
#include "ui/playback/playback_state.h"
#include "ui/playback/search_client.h"

#include <QElapsedTimer>
#include <QTimer>

namespace lowbit {

/// Plays a search, pauses it, and moves to any of its steps. PlaybackState makes all the decisions.
/// This class connects it to a timer, to the worker thread that runs the search, and to the
/// widgets.
///
/// It sends the worker at most one request for each tick of the timer. So however fast the search
/// plays, the number of signals that the widgets get stays small.
class PlaybackController : public QObject {
    Q_OBJECT

public:
    using Note = PlaybackState::Note;

    explicit PlaybackController(QObject* parent = nullptr);

    /// Replaces the search, and pauses at step 0.
    void load(const Search& start);
    void unload();
    bool isLoaded() const { return client_.isLoaded(); }
    /// A suspended controller keeps its position, but its timer and its worker do no work.
    void setSuspended(bool suspended);

    /// Starts playing. With a `duration`, the speed adapts so that the search ends in that time.
    void play(Direction direction, std::optional<std::chrono::milliseconds> duration = {});
    const Pace& pace() const { return pace_; }
    /// Sets the speed, as an index into playingSpeeds. No index means the automatic speed.
    void setSpeed(std::optional<std::size_t> speed);

    // The functions below only call the functions of the same names in PlaybackState. See that
    // class for their descriptions.

    const std::optional<Frame>& frame() const { return state_.frame(); }
    Line line() const { return state_.line(); }
    const std::vector<Profile>& profiles() const { return state_.profiles(); }
    Note note() const { return state_.note(); }
    StepCount wantedStep() const { return state_.wantedStep(); }
    bool isUpToDate() const { return state_.isUpToDate(); }
    std::optional<Direction> playing() const { return state_.playing(); }
    bool byLine() const { return state_.settings().byLine; }
    bool hidesNext() const { return state_.settings().hidesNext; }
    const Breakpoints& breakpoints() const { return state_.settings().breakpoints; }
    const std::vector<Override>& overrides() const { return state_.overrides(); }

    void pause();
    void goTo(StepCount step);
    void step(Direction direction);
    void jump(const Jump& jump);
    void moveByLine(LineMove move);
    void setByLine(bool byLine);
    void setHidesNext(bool hides);
    void setStyle(ListingStyle style);
    void setBreakpoints(const Breakpoints& breakpoints);
    void setStops(std::vector<StepCount> stops) { state_.setStops(std::move(stops)); }
    void setOverrides(const std::vector<Override>& overrides, StepCount thenGoTo);
    void setRivals(const std::vector<Strategy>& rivals);
    void setViewport(Viewport viewport);
    void open(const Branch& failed);

signals:
    /// Emitted when a new frame (see frame.h) has arrived from the worker. Also emitted when only
    /// line(), note() or a setting has changed.
    void frameChanged();
    void playingChanged();
    void speedChanged();
    void byLineChanged();
    void breakpointsChanged();
    /// Delivers the answer to open().
    void opened(const lowbit::Branch& branch, const lowbit::FailedBranch& failure);

private:
    /// Whether a change of the state keeps the frame or replaces it.
    enum class FrameIs : std::uint8_t { Kept, Replaced };

    template <typename Change>
    void apply(Change change, FrameIs frame = FrameIs::Kept);
    void wake();
    void tick();
    void advance();
    void send();
    void receive(const Frame& frame);

    PlaybackState state_;
    SearchClient client_{this};
    Pace pace_;
    QTimer ticks_;
    QElapsedTimer sinceAdvance_;
    /// The time since the worker was last asked for its progress or for the timeline's data.
    QElapsedTimer sinceProgress_;
    bool suspended_ = false;
};

} // namespace lowbit
