#pragma once

#include "core/judge/fault.h"

namespace lowbit {

/// A puzzle that the program answered correctly when it was run alone.
struct PassedPuzzle {
    std::size_t index = 0; ///< The puzzle's place in the suite.
    Grid puzzle{};
    Duration time{};
    qint64 outputSize = 0;
    bool hasSolution = true;
};

/// Tests puzzles that have passed again, in batches. A batch is a list of puzzles that the program
/// gets in one run. This finds variables that the program does not reset between puzzles.
///
/// Each batch starts with the last puzzle of the previous batch, so every puzzle except the first
/// is tested after another puzzle. After a failure, the next batch starts with the failed puzzle.
class Batches {
public:
    Batches(const Program& program, std::vector<PassedPuzzle> passed, Cancelled cancelled);

    std::size_t size() const { return waiting_.size(); }
    std::size_t done() const { return first_; }
    bool isFinished() const;
    /// Runs the next batch, and returns its fault if it has one.
    std::optional<Fault> runNext();
    /// Returns the suite's index of the puzzle on which the last batch ended or failed.
    std::size_t lastIndex() const { return waiting_[first_].index; }

private:
    std::pair<std::vector<Grid>, Duration> nextBatch() const;
    std::optional<Fault> faultOn(std::span<const Grid> puzzles, Duration limit) const;
    void findFailingPuzzle(Fault& fault, std::span<const Grid> puzzles, Duration limit) const;

    const Program* program_;
    std::vector<PassedPuzzle> waiting_;
    Cancelled cancelled_;
    std::size_t first_ = 0;
    std::size_t faults_ = 0;
    std::size_t timeouts_ = 0;
};

} // namespace lowbit
