#pragma once

#include "core/generate/generator.h"

#include <span>

namespace lowbit {

struct Quota {
    Recipe recipe;
    int count = 0;
};

/// Fills the quotas in turn, on this many threads. `made` gets each puzzle, from any thread but one
/// at a time. The threads race, so a seed does not decide which puzzles those are.
void generateMany(std::span<const Quota> quotas, unsigned threads, const Cancelled& cancelled,
                  const std::function<void(const Grid&)>& made);

} // namespace lowbit
