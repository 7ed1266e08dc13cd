#pragma once

#include "core/board/grid.h"
#include "core/search/phase.h"
#include "core/search/step.h"

#include <vector>

namespace lowbit {

/// The search in reading order, with one line of solve() switched off. It shows a learner what that
/// line is for.
struct BrokenSearch {
    enum class End : std::uint8_t { Solved, NoSolution, WrongAnswer, Endless };

    /// A line that changes the grid, or would change it, or that ends a call.
    struct Event {
        Phase phase = Phase::Start; ///< Place, Undo or Fail, or Start for the first event.
        Cell cell{};
        Digit digit{};
        Grid grid{}; ///< The grid after the line.
    };

    std::vector<Event> events{};
    End end = End::Solved;

    /// A search with more events than this counts as endless, so use small puzzles.
    static constexpr std::size_t mostEvents = 300;

    /// Phase::Lowbit stands for the test of a plain listing, which has no Phase::Drop.
    static bool canSwitchOff(Phase line, ListingStyle style) {
        return style == ListingStyle::Plain ? line == Phase::Lowbit || line == Phase::Undo
                                            : line == Phase::Drop;
    }
    static BrokenSearch run(const Grid& puzzle, Phase switchedOff);
};

} // namespace lowbit
