#pragma once

#include "app/cli/input.h"
#include "core/engine/engine.h"
#include "core/engine/vector_engine.h"

#include <variant>

namespace lowbit::cli {

/// How many puzzles are passed to the engine in one call. The engine works on several puzzles at
/// the same time (see engine.h), and near the end of a batch too few puzzles are left to keep it
/// busy. So a batch should be large, but it should still fit in the processor's cache.
inline constexpr std::size_t engineBatchSize = 2048;

/// The answers for a batch. Classic puzzles get the smaller kind of answer, which is faster.
using Answers = std::variant<std::vector<classic::Answer>, std::vector<Answer>>;

/// Returns an answer for each puzzle of the batch. Ignore the answer for an unreadable record.
Answers solutionsFor(const Batch& batch);
/// Returns each puzzle's number of solutions. Ignore the count for an unreadable record.
std::vector<SolutionCount> countsFor(const Batch& batch, const SolveOptions& options);

} // namespace lowbit::cli
