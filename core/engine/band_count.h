#pragma once

#include "core/engine/engine.h"

#include <atomic>

namespace lowbit {

/// Is told of further solutions, or of none, every few milliseconds or sooner. It returns whether
/// to go on.
using CountListener = std::function<bool(SolutionCount more)>;

/// How many parts of a count have been taken. Threads that share one also share the work, and may
/// join in at any time.
using PartsTaken = std::atomic<std::size_t>;

/// Counts solutions without visiting them. Once it is settled which digits each column has in each
/// band, the three bands no longer depend on each other, and their counts multiply.
void countByBands(const Grid& puzzle, const CountListener& listener, PartsTaken& taken);
void countByBands(const Grid& puzzle, const CountListener& listener);

/// Most puzzles have fewer solutions than this, and the lanes find that out sooner.
inline constexpr SolutionCount fewSolutions = 1000;

/// Whether to count a puzzle that has more than `fewSolutions` by bands. Their tables are large
/// where clues are few, and a low limit would not repay them.
bool isWorthBands(const Grid& puzzle, SolutionCount limit);

} // namespace lowbit
