#pragma once

#include "app/cli/input.h"
#include "core/engine/engine.h"

namespace lowbit::cli {

/// Large enough that few lanes idle at a batch's end, and small enough to stay in the cache.
inline constexpr std::size_t engineBatchSize = 2048;

// What these give for an unreadable record means nothing.

std::vector<Answer> solutionsFor(const Batch& batch);
/// The threads share a long count.
std::vector<SolutionCount> countsFor(const Batch& batch, SolutionCount limit, unsigned threads);

} // namespace lowbit::cli
