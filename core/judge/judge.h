#pragma once

// The judge tests someone's own solver, as a programming contest would:
// 1. It runs the program on each puzzle alone (Run), and looks for the answer in its output
//    (Printout).
// 2. It gives the puzzles that passed to the program again, many at a time. This finds variables
//    that the program does not reset between puzzles.
// 3. For each kind of Fault, it looks for the smallest input that still fails (Shrinker).
// 4. For a source, it looks for the lines that cause each fault (Blame).
// 5. It counts the steps of Lowbit's strategies on the puzzles that passed, for comparison.

#include "core/judge/report.h"
#include "core/judge/suite.h"
#include "core/program/program.h"

namespace lowbit {

/// The total time allowed for stage 3, in seconds.
inline constexpr Duration shrinkingTime{10};

/// How much work the judge has done. It has finished `done` of `total` puzzles in `stage`, which is
/// one of the five stages above. Before them, the judge compiles a source and finds its form of
/// input.
struct JudgeProgress {
    enum class Stage : std::uint8_t { Alone, Batches, Shrinking, Counting, Blaming, Preparing };
    Stage stage = Stage::Alone;
    std::size_t done = 0;
    std::size_t total = 0;
    /// The report so far. It is set only when it has gained a failure or a smaller input, so that
    /// the caller can show a wrong answer as soon as it is found.
    std::shared_ptr<const Report> soFar{};
};

/// Tests the program on the puzzles of `suite`, and returns only when all tests have finished. A
/// puzzle on a board that the program cannot take gives NotRun::Cause::OtherBoard. If
/// the work is cancelled, the caller must ignore the report. `cancelled` may be called from several
/// threads, but `progress` is called only on the caller's thread.
Report judge(
    const Program& program, const Suite& suite, const Cancelled& cancelled = neverCancelled,
    const std::function<void(JudgeProgress)>& progress = [](const JudgeProgress&) {});

/// Compiles the solver and finds how it takes its puzzles, and then tests it in the same way.
Report judge(
    const Submission& submission, const Suite& suite, const Cancelled& cancelled = neverCancelled,
    const std::function<void(JudgeProgress)>& progress = [](const JudgeProgress&) {});

} // namespace lowbit
