#pragma once

// Decides what each playback command does. The class has no timer, thread or signal, so it can be
// tested alone. A worker thread runs the search, and answers each request with a "frame", which
// describes one step. frame.h explains these messages and the word "indexed".
//
// The worker answers late, so the state keeps two things apart: what the user wants to see, and
// what is shown. A command changes what is wanted. A frame from the worker changes what is shown.
// The state asks for frames until the two agree.
//
//                  +--------+    takeRequest()    +--------+    receive()    +-------+
//     commands --> | wanted | ------------------> | worker | --------------> | shown |
//                  +--------+                     +--------+                 +-------+
//
// A frame can also correct what is wanted: it may tell where a jump lands, that there is a
// breakpoint on the way, or that the search ends before the wanted step. A late frame must not undo
// a newer command, though. So each command that sets a new goal increases the request number. A
// frame with an older number is shown, but it corrects nothing.
//
// The state is always in one of three activities:
//
//     +---------+ <------- play() -------- +--------+ ------- jump() -------> +---------+
//     | Playing |                          | Paused |                         | Jumping |
//     +---------+ -- a breakpoint, the --> +--------+ <-- the step is found, -+---------+
//                    end, or pause()                      there is none, or pause()
//
// Commands that move to another step call pause() first. Step Over and Step Out become jumps when
// they have to leave the current step.

#include "ui/playback/frame.h"
#include "ui/playback/line_move.h"

#include <deque>
#include <variant>

namespace lowbit {

/// The position in a search, and the way that commands and the worker's frames change it.
class PlaybackState {
public:
    /// Tells the user why the last move ended where it did. The next move clears the note.
    enum class Note : std::uint8_t {
        None,
        NoSuchStep, ///< A jump found no matching step.
        NeverTried, ///< A jump looked for a candidate that the search never places.
        Breakpoint, ///< Playing stopped at a breakpoint.
    };

    /// The options that decide which lines are shown and where playing stops.
    struct Settings {
        /// Whether the user moves by lines of code. If not, each step is shown at its last line,
        /// where the search has already chosen what to do next.
        bool byLine = false;
        /// Whether each step is shown at its first line, which reveals nothing of the next step.
        bool hidesNext = false;
        Breakpoints breakpoints{};
        ListingStyle style = ListingStyle::Bitmask; ///< The listing whose lines are run.

        friend bool operator==(const Settings&, const Settings&) = default;
    };

    /// Prepares for another search, paused at step 0. Keeps the settings, rivals and viewport.
    void reset();

    // What is shown.

    /// Returns the latest frame. It is empty until the worker has answered.
    const std::optional<Frame>& frame() const { return shown_.frame; }
    /// Returns the line that the primary search has just run. If there is no frame yet, returns the
    /// first line.
    Line line() const;
    /// Returns the position of line() among the lines of the shown step.
    LineIndex lineIndex() const;
    /// Returns the latest profiles, which are the data for the timeline's chart. Most frames have
    /// no profiles, so these may come from an earlier frame.
    const std::vector<Profile>& profiles() const { return shown_.profiles; }
    Note note() const { return shown_.note; }
    /// Returns whether the frame shows the wanted step, with the wanted overrides and rivals.
    /// Request in frame.h explains these two words.
    bool isUpToDate() const;
    /// Returns whether the latest frame says that the worker is still computing steps of a search.
    bool isIndexing() const;

    // What is wanted.

    StepCount wantedStep() const { return wanted_.step; }
    /// Returns how many steps are left to play in the current direction. Only steps that the worker
    /// has already computed are counted. While playing by lines, returns an estimated number of
    /// lines.
    StepCount movesLeft() const;
    const std::vector<Override>& overrides() const { return wanted_.overrides; }
    const Settings& settings() const { return settings_; }
    /// Returns the direction of playing, or nothing while not playing.
    std::optional<Direction> playing() const;

    // Commands.

    /// Starts playing. Playing forward from the end of the search starts again at step 0.
    void play(Direction direction);
    /// Plays this many steps. When playing by lines it plays one line, whatever the number.
    void advance(StepCount steps);
    /// Stops playing or jumping, and stops waiting for a step that is not indexed yet.
    void pause();
    /// Goes to a step. If the worker has not computed that step yet, the latest computed step is
    /// shown, until the worker reaches the step or the search ends.
    void goTo(StepCount step);
    /// Moves by one step, or by one line if the settings say so.
    void step(Direction direction);
    void jump(const Jump& jump);
    /// Turns on Settings::byLine and makes the move. If earlier moves are still waiting for their
    /// frames, those moves are made first.
    void moveByLine(LineMove move);

    void setByLine(bool byLine);
    void setHidesNext(bool hides) { settings_.hidesNext = hides; }
    void setStyle(ListingStyle style);
    void setBreakpoints(const Breakpoints& breakpoints);
    /// Sets further steps at which playing stops, as it does at a breakpoint. They must be sorted.
    void setStops(std::vector<StepCount> stops);
    /// Says whether playing is slow enough to draw every line. Faster playing goes by whole steps.
    void setSlow(bool slow) { slow_ = slow; }
    /// Makes the search use these overrides (cells or digits that the user chose in place of the
    /// strategy). Then goes to the last line of the step `thenGoTo`.
    void setOverrides(const std::vector<Override>& overrides, StepCount thenGoTo);
    void setRivals(const std::vector<Strategy>& rivals);
    void setViewport(Viewport viewport);
    /// Asks what happened after a guess that failed. A later frame has the answer in
    /// Frame::failure.
    void open(const Branch& failed);
    /// Asks for a new frame of the same step, to see how far the indexing has got.
    void pollProgress();

    // The exchange with the worker. Each request must be answered before the next request is taken.

    bool needsFrame() const;
    /// Returns the request to send next. Profiles and a failed branch are asked for only once.
    Request takeRequest();
    void receive(const Frame& frame);

private:
    struct Paused {};
    struct Playing {
        Direction direction;
        StepCount scannedTo; ///< The steps played up to here have been checked for breakpoints.
        std::optional<StepCount> stop{}; ///< The next of the steps that setStops() has set.
    };
    struct Jumping {
        Jump jump;
    };

    /// What the next request must fetch even if the wanted step is already shown.
    enum class Refresh : std::uint8_t { Nothing, Frame, FrameAndProfiles };

    struct Wanted {
        StepCount step = 0;
        LineIndex line = 0;
        std::deque<LineMove> lineMoves{}; ///< Moves waiting to be made, in order.
        std::vector<Override> overrides{};
        std::vector<Strategy> rivals{};
        Viewport viewport{};
        std::optional<Branch> branch{};
        Refresh refresh = Refresh::FrameAndProfiles;
    };
    struct Shown {
        std::optional<Frame> frame{};
        LineIndex line = 0;
        std::vector<Profile> profiles{};
        Note note = Note::None;
    };

    // Private functions for moving by steps. They are defined in playback_state.cpp.
    StepCount stepsLeft() const;
    void seek(StepCount step, LineIndex line = 0);
    void askFor(Refresh refresh) { wanted_.refresh = std::max(wanted_.refresh, refresh); }
    void correctWanted(const Frame& frame);
    void finishJump(Jump jump, const Frame& frame);
    void findNextStop();
    void settle();
    bool hasPlayedToEnd() const;

    // Private functions for lines and breakpoints. They are defined in playback_state_lines.cpp.
    std::vector<Line> linesIn(const Moment& moment) const {
        return linesOf(moment, settings_.style);
    }
    bool stepsByLine() const;
    bool playsLines() const { return playing() && stepsByLine() && slow_; }
    void makeLineMove(LineMove move, const Moment& moment);
    void finishLineJump(const Jump& jump, const Frame& frame);
    bool stopAtNextBreakpoint(const Moment& moment, std::optional<LineIndex> after);
    void stopIfLineHasBreakpoint(const Moment& moment);

    std::variant<Paused, Playing, Jumping> activity_;
    Wanted wanted_;
    Shown shown_;
    std::uint64_t requestNumber_ = 0;
    Settings settings_;
    std::vector<StepCount> stops_;
    bool slow_ = true;
};

} // namespace lowbit
