#pragma once

#include "tests/support/window_fixture.h"
#include "ui/search/search_state.h"

namespace lowbit {

/// A window in which to watch a search.
class SearchFixture : public WindowFixture {
public:
    PlaybackController& playback() const { return part<PlaybackController>(); }
    /// Waits until the worker has answered the last move, and returns that frame.
    const Frame& frame() const {
        const bool answered = QTest::qWaitFor(
            [this] { return playback().frame() && playback().isUpToDate(); }, 30'000);
        const std::optional<Frame>& shown = playback().frame();
        if (!answered || !shown)
            qFatal("The search does not answer");
        return *shown;
    }
    bool debuggerIsOpen() const { return part<SearchState>().options().showsDebugger(); }
    /// Opens Watch on the puzzle, and waits at that step until the whole search is known.
    void watch(const Grid& puzzle, StepCount step = 0) const {
        paste(lineOf(puzzle));
        press(Qt::CTRL | Qt::Key_3);
        playback().goTo(step);
        QTRY_VERIFY(frame().complete() && frame().step == step);
    }
    /// Like watch(), and also opens the debugger.
    void debug(const Grid& puzzle, StepCount step = 0) const {
        watch(puzzle, step);
        part<SearchState>().options().openDebugger();
        waitForLayout();
    }
};

} // namespace lowbit
