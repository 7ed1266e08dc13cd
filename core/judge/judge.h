#pragma once

#include "core/judge/program.h"
#include "core/judge/report.h"
#include "core/judge/suite.h"

namespace lowbit {

inline constexpr Duration shrinkingTime{10}; ///< For all the faults of a report together.

struct JudgeProgress {
    enum class Stage : std::uint8_t { Alone, Batches, Shrinking, Counting };
    Stage stage = Stage::Alone;
    std::size_t done = 0;
    std::size_t total = 0;
};

/// Runs the program on each puzzle alone, and then on those that passed in batches. It blocks. Once
/// cancelled, its report means nothing.
Report judge(
    const Program& program, const Suite& suite, const Cancelled& cancelled = neverCancelled,
    const std::function<void(JudgeProgress)>& progress = [](JudgeProgress) {});

} // namespace lowbit
