#pragma once

#include "app/cli/input.h"
#include "core/engine/engine.h"

namespace lowbit::cli {

/// Large enough that few lanes idle at a batch's end, and small enough to stay in the cache.
inline constexpr std::size_t engineBatchSize = 2048;

/// The engine's answer for each record. That of an unreadable one means nothing. The threads share
/// each long count of a batch that is too small to have kept them busy.
std::vector<Answer> answersFor(const Batch& batch, SolutionCount limit, unsigned threads = 1);

} // namespace lowbit::cli
