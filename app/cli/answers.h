#pragma once

#include "app/cli/input.h"
#include "core/engine/engine.h"

namespace lowbit::cli {

/// How many puzzles are passed to the engine in one call. The engine works on several puzzles at
/// the same time (see engine.h), and near the end of a batch too few puzzles are left to keep it
/// busy. So a batch should be large, but it should still fit in the processor's cache.
inline constexpr std::size_t engineBatchSize = 2048;

/// Returns an answer for each puzzle of the batch. Ignore the answer for an unreadable record.
std::vector<Answer> solutionsFor(const Batch& batch);
/// Returns each puzzle's number of solutions. Ignore the count for an unreadable record.
std::vector<SolutionCount> countsFor(const Batch& batch, const SolveOptions& options);

} // namespace lowbit::cli
