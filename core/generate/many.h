#pragma once

#include "core/generate/generator.h"

#include <span>

namespace lowbit {

/// A request for `count` puzzles of one recipe.
struct Quota {
    Recipe recipe;
    int count = 0;
};

/// Generates the puzzles of each quota in turn, on `threads` threads, and returns when all are
/// made. `made` gets each puzzle. It may be called from any of the threads, but never from two at
/// once. Each thread uses a different seed, and the puzzles that are finished first are taken. So
/// the same quotas can give different puzzles each time.
void generateMany(std::span<const Quota> quotas, unsigned threads, const Cancelled& cancelled,
                  const std::function<void(const Grid&)>& made);

} // namespace lowbit
