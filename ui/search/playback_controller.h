#pragma once

#include "ui/search/frame.h"

#include <QElapsedTimer>
#include <QThread>
#include <QTimer>

namespace lowbit {

/// Steps a second, slowest first. The last is flat out: as fast as the worker indexes.
inline constexpr std::array<double, 16> playingSpeeds{1,   2,   4,   8,   15,  30,  60,  120,
                                                      250, 1e3, 5e3, 2e4, 1e5, 1e6, 1e7, 1e10};

/// Plays, pauses and seeks in a search that a SearchWorker runs on a thread of its own.
///
/// It keeps the request that it wants answered next, and sends it at most once a frame, with at
/// most one under way. So there is never a signal for each step, however fast the search plays.
class PlaybackController : public QObject {
    Q_OBJECT

public:
    explicit PlaybackController(QObject* parent = nullptr);
    Q_DISABLE_COPY_MOVE(PlaybackController)
    ~PlaybackController() override;

    /// Starts afresh, paused at step 0.
    void load(const Grid& clues, Strategy strategy);
    void unload();
    /// None until the worker has answered.
    const std::optional<Frame>& frame() const { return frame_; }
    const std::vector<Profile>& profiles() const { return profiles_; }

    std::optional<Direction> playing() const { return playing_; }
    void play(Direction direction);
    void pause();
    std::size_t speed() const { return speed_; }
    /// A position in playingSpeeds.
    void setSpeed(std::size_t speed);

    /// A step beyond the index is followed until it is reached or the search ends.
    void goTo(StepCount step);
    void step(Direction direction);
    void jump(Jump jump);

    void setViewport(Viewport viewport);
    void setComparing(bool comparing);
    void open(const Branch& failed);

signals:
    void frameChanged();
    void playingChanged();
    void speedChanged();
    void nothingToJumpTo();
    void opened(const lowbit::Branch& branch, const lowbit::Failure& failure);

    // For the worker.
    void loadRequested(const lowbit::Grid& clues, lowbit::Strategy strategy);
    void unloadRequested();
    void frameRequested(const lowbit::Request& request);

private:
    void setPlaying(std::optional<Direction> direction);
    void want(StepCount step);
    void tick();
    void advance();
    void send();
    void receive(const Frame& frame);
    void takeProfiles(const Frame& frame);
    void finishJump(const Frame& frame);
    void keepWithinReach(const Frame& frame);
    bool hasPlayedOut(const Frame& frame) const;

    bool loaded_ = false;
    std::optional<Frame> frame_;
    std::vector<Profile> profiles_;
    Request next_;
    Viewport viewport_;
    std::uint64_t firstMove_ = 0; ///< Of this search. Answers to earlier moves are of another.
    bool dirty_ = false;          ///< The next request would get another frame than the last.
    bool waiting_ = false;        ///< A request is under way.

    std::optional<Direction> playing_;
    std::size_t speed_ = 3;
    double owed_ = 0; ///< Steps that are due but not yet whole.
    QTimer frames_;
    QElapsedTimer sinceTick_;
    QElapsedTimer sinceProfile_;
    QThread thread_;
};

} // namespace lowbit
