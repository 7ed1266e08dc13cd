#pragma once

#include "core/board/random.h"
#include "core/program/program.h"

#include <QDeadlineTimer>

namespace lowbit {

/// Takes an input on which the user's program fails, and looks for a smaller input on which it
/// fails in the same way. Smaller means fewer puzzles and fewer blanks. Blanks are filled with the
/// digits of a solution, so every puzzle that is tried can be solved.
class Shrinker {
public:
    /// `usualTime` is how long the program takes on an easy puzzle. If the program is still running
    /// at `deadline`, it is stopped.
    Shrinker(const Program& program, Duration usualTime, QDeadlineTimer deadline,
             Cancelled cancelled);

    /// Returns the fault with the smallest input that it can find. It first makes the input of
    /// `fault` smaller. Then it tries the same with each puzzle in `others`, on which the program
    /// fails in the same way.
    Fault shrink(Fault fault, std::span<const Grid> others = {});

private:
    bool isOver() const { return deadline_.hasExpired() || cancelled_(); }
    std::optional<Fault> faultOn(std::span<const Grid> puzzles) const;
    bool attempt(const std::vector<Grid>& puzzles);
    void dropPuzzles();
    bool shrinkInOneRun();
    void fillRuns(std::size_t index);
    void fillBlanks(std::size_t index);
    Fault shrinkFrom(Fault fault, std::span<const Grid> others);

    const Program* program_;
    Duration usualTime_;
    Duration limit_; ///< The time that the program may take for one puzzle.
    QDeadlineTimer deadline_;
    Cancelled cancelled_;
    Fault current_;
    Random random_{1};
};

} // namespace lowbit
