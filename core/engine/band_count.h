#pragma once

#include "core/engine/engine.h"

namespace lowbit {

/// Is told of further solutions, or of none, every few milliseconds or sooner. It returns whether
/// to go on.
using CountListener = std::function<bool(SolutionCount more)>;

/// One of several equal parts of a count, for a thread to take.
struct Share {
    unsigned index = 0;
    unsigned of = 1;
};

/// Counts solutions without visiting them. Once it is settled which digits each column has in each
/// band, the three bands no longer depend on each other, and their counts multiply.
void countByBands(const Grid& puzzle, const CountListener& listener, Share share = {});

/// Most puzzles have fewer solutions than this, and the lanes find that out sooner.
inline constexpr SolutionCount fewSolutions = 1000;

/// Whether to count a puzzle that has more than `fewSolutions` by bands. Their tables are large
/// where clues are few, and a low limit would not repay them.
bool isWorthBands(const Grid& puzzle, SolutionCount limit);

} // namespace lowbit
