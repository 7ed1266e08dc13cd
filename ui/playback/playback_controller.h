#pragma once

#include "ui/playback/line_move.h"
#include "ui/playback/pace.h"
#include "ui/playback/search_client.h"

#include <QTimer>

#include <deque>

namespace lowbit {

/// Plays, pauses and seeks in a search, by steps or by lines of code.
///
/// It keeps the request that it wants answered next, and sends it at most once a frame. So there is
/// never a signal for each step, however fast the search plays.
class PlaybackController : public QObject {
    Q_OBJECT

public:
    /// Why the last move ended where it did. The next move clears it.
    enum class Note : std::uint8_t { None, NoSuchStep, NeverTried, Breakpoint };

    explicit PlaybackController(QObject* parent = nullptr);

    /// Starts afresh, paused at step 0.
    void load(const Search& start);
    void unload();
    bool isLoaded() const { return client_.isLoaded(); }
    /// While it is suspended it keeps its place, and does no work.
    void setSuspended(bool suspended);

    /// None until the worker has answered.
    const std::optional<Frame>& frame() const { return frame_; }
    /// The line that the frame's primary search has just run. There must be a frame.
    Line line() const;
    const std::vector<Profile>& profiles() const { return profiles_; }
    Note note() const { return note_; }
    /// Whether the frame is the one that was last asked for.
    bool isUpToDate() const;

    std::optional<Direction> playing() const { return playing_; }
    void play(Direction direction, std::optional<std::chrono::milliseconds> duration = {});
    void pause();
    const Pace& pace() const { return pace_; }
    void setSpeed(std::size_t speed);

    /// A step beyond the index is followed until it is reached or the search ends.
    void goTo(StepCount step);
    /// By a step, or by a line if byLine().
    void step(Direction direction);
    void jump(const Jump& jump);

    /// Otherwise each step is shown at its last line, when the search has seen what to do next.
    bool byLine() const { return byLine_; }
    void setByLine(bool byLine);
    void moveByLine(LineMove move);
    /// Shows each step at its first line, which gives nothing of the next away.
    bool hidesNext() const { return hidesNext_; }
    void setHidesNext(bool hides);
    const Breakpoints& breakpoints() const { return breakpoints_; }
    void setBreakpoints(const Breakpoints& breakpoints);

    const std::vector<Override>& overrides() const { return next_.overrides; }
    void setOverrides(const std::vector<Override>& overrides, StepCount thenGoTo);
    void setRivals(const std::vector<Strategy>& rivals);
    void setViewport(Viewport viewport);
    void open(const Branch& failed);

signals:
    /// Also when just the line or the note is another.
    void frameChanged();
    void playingChanged();
    void speedChanged();
    void byLineChanged();
    void breakpointsChanged();
    void opened(const lowbit::Branch& branch, const lowbit::Failure& failure);

private:
    // Asking for frames, in playback_controller.cpp.
    void setPlaying(std::optional<Direction> direction);
    void want(StepCount step, LineIndex line = 0);
    void refresh();
    void tick();
    void advance();
    void send();
    void receive(const Frame& frame);
    void takeProfiles(const Frame& frame);
    void finishJump(const Frame& frame);
    void keepWithinReach(const Frame& frame);
    bool hasPlayedOut(const Frame& frame) const;

    // Moving within them, in playback_lines.cpp.
    /// Rivals share a clock of steps, and a hidden next step has only one line to show.
    bool stepsByLine() const { return byLine_ && !hidesNext_ && next_.rivals.empty(); }
    bool playsLines() const { return playing_ && stepsByLine() && pace_.showsEach(); }
    LineIndex lineIndex() const;
    void makeLineMoves();
    void makeLineMove(LineMove move);
    void landLineMove(const Frame& frame);
    bool stopAtBreakpoint(const Moment& moment, std::optional<LineIndex> after);
    void stopIfOnBreakpoint();

    SearchClient client_{this};
    std::optional<Frame> frame_;
    std::vector<Profile> profiles_;
    Request next_;
    Viewport viewport_;
    bool dirty_ = false; ///< The next request would get another frame than the last.
    bool suspended_ = false;
    Note note_ = Note::None;

    std::optional<Direction> playing_;
    Pace pace_;
    QTimer frames_;
    QElapsedTimer sinceProfile_;

    bool byLine_ = false;
    bool hidesNext_ = false;
    LineIndex wantedLine_ = 0;       ///< Of the step that is wanted.
    LineIndex shownLine_ = 0;        ///< Of the frame's.
    std::deque<LineMove> lineMoves_; ///< Each waits for the frame of the one before.
    Breakpoints breakpoints_;
};

} // namespace lowbit
