#pragma once

#include "ui/search/session.h"

#include <QElapsedTimer>
#include <QTimer>

namespace lowbit {

/// Steps a second, slowest first. The last is flat out: as fast as the worker indexes.
inline constexpr std::array<double, 16> playingSpeeds{1,   2,   4,   8,   15,  30,  60,  120,
                                                      250, 1e3, 5e3, 2e4, 1e5, 1e6, 1e7, 1e10};

/// Moves through a search like a tape deck. It asks the worker for at most one frame at a time,
/// paced by a timer, and never takes a step itself.
class Player : public QObject {
    Q_OBJECT

public:
    Player();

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

private:
    void setPlaying(std::optional<Direction> direction);
    void want(StepCount step);
    void tick();
    void advance();
    void send();
    void receive(const Request& request, std::uint64_t serial, Frame frame);

    std::shared_ptr<Session> session_;
    std::optional<Frame> frame_;
    std::vector<Profile> profiles_;
    Request next_;
    Viewport viewport_;
    std::uint64_t serial_ = 0; ///< Counts the person's moves, so that an answer cannot undo one.
    bool dirty_ = false;
    bool waiting_ = false;
    bool comparing_ = false;

    std::optional<Direction> playing_;
    std::size_t speed_ = 3;
    double owed_ = 0; ///< Steps that are due but not yet whole.
    QTimer frames_;
    QElapsedTimer sinceTick_;
    QElapsedTimer sinceProfile_;
    Worker worker_;
};

} // namespace lowbit
