#pragma once

#include "core/board/random.h"
#include "core/judge/program.h"

#include <QDeadlineTimer>

namespace lowbit {

/// Makes the input of a fault smaller, while the program still fails in the same way. Smaller means
/// fewer puzzles and fewer blanks. Blanks are filled with the digits of a solution, so every puzzle
/// that is tried can be solved.
class Shrinker {
public:
    /// `usualTime` is how long the program takes on an easy puzzle. Every run is stopped at the
    /// deadline.
    Shrinker(const Program& program, Duration usualTime, QDeadlineTimer deadline,
             Cancelled cancelled);

    /// Returns the smallest fault that it can find, starting from `fault` and then from `others`,
    /// which are more puzzles that fail in the same way.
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
    Duration limit_; ///< The time allowed for a run of one puzzle.
    QDeadlineTimer deadline_;
    Cancelled cancelled_;
    Fault current_;
    Random random_{1};
};

} // namespace lowbit
