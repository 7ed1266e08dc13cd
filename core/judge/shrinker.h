#pragma once

#include "core/board/random.h"
#include "core/judge/program.h"

#include <QDeadlineTimer>

namespace lowbit {

/// Makes the input of a fault smaller while the program still fails in the same way. It fills
/// blanks with the digits of a solution, so every puzzle that it tries has one.
class Shrinker {
public:
    /// `usualTime` is how long the program takes on an easy puzzle. No run outlasts the deadline.
    Shrinker(const Program& program, Duration usualTime, QDeadlineTimer deadline,
             Cancelled cancelled);

    /// The smallest that it finds from that fault, and from other puzzles that fail likewise.
    Fault shrink(Fault fault, std::span<const Grid> others = {});

private:
    bool isOver() const { return deadline_.hasExpired() || cancelled_(); }
    std::optional<Fault> faultOn(std::span<const Grid> puzzles) const;
    bool attempt(const std::vector<Grid>& puzzles);
    void dropPuzzles();
    bool siftBlanks();
    void fillRuns(std::size_t index);
    void fillBlanks(std::size_t index);
    Fault shrinkFrom(Fault fault, std::span<const Grid> others);

    const Program* program_;
    Duration usualTime_;
    Duration limit_; ///< For each puzzle of a run.
    QDeadlineTimer deadline_;
    Cancelled cancelled_;
    Fault current_;
    Random random_{1};
};

} // namespace lowbit
