#pragma once

// The judge tests someone's own solver, as a programming contest would:
// 1. It runs the program on each puzzle alone (Run), and looks for the answer in its output
//    (Printout).
// 2. It runs the puzzles that passed again in batches, to find state left over between puzzles.
// 3. For each kind of Fault, it looks for the smallest input that still fails (Shrinker).
// 4. It counts the steps of Lowbit's strategies on the puzzles that passed, for comparison.

#include "core/judge/program.h"
#include "core/judge/report.h"
#include "core/judge/suite.h"

namespace lowbit {

/// The time allowed for shrinking all the faults of a report.
inline constexpr Duration shrinkingTime{10};

/// How far the judge is: `done` of `total` puzzles in one of the four stages above.
struct JudgeProgress {
    enum class Stage : std::uint8_t { Alone, Batches, Shrinking, Counting };
    Stage stage = Stage::Alone;
    std::size_t done = 0;
    std::size_t total = 0;
};

/// Judges the program on the suite, and blocks until it has finished. If it is cancelled, the
/// report must be ignored.
Report judge(
    const Program& program, const Suite& suite, const Cancelled& cancelled = neverCancelled,
    const std::function<void(JudgeProgress)>& progress = [](JudgeProgress) {});

} // namespace lowbit
