#pragma once

// Counts the solutions of a puzzle by multiplying, without building each solved grid. To "split" a
// band's rows is to decide which three digits each row holds in each box, in any order. A stack's
// columns are split in the same way. triads.h shows an example.
//
// Suppose that we have decided which three digits each column holds in each band. Each column then
// has all nine digits, whatever order the digits take inside a band. So the three bands can be
// filled independently, and their counts multiply:
//
//                   left stack    centre stack  right stack
//     top band      147 258 369 | ... ... ... | ... ... ...     can be filled in a ways
//     middle band   258 369 147 | ... ... ... | ... ... ...     can be filled in b ways
//     bottom band   369 147 258 | ... ... ... | ... ... ...     can be filled in c ways
//                    ^
//                    the digits of column 1 in each band        a * b * c solutions
//
// 1. List every way to split each stack's columns, and every way to split each band's rows.
// 2. Loop over all choices of one column split for each of the three stacks.
// 3. For each band, count the row splits that fit the chosen columns (band_ways.h).
// 4. Add the product of the three counts to the total.

#include "core/engine/vector_engine.h"

#include <atomic>

namespace lowbit::classic {

/// Receives the number of solutions found since its last call, which may be 0. It is called at
/// least every few milliseconds, and returns false to stop the count.
using CountListener = std::function<bool(SolutionCount more)>;

/// A count is divided into numbered parts, and this is the number of the next part that no thread
/// has taken. Threads share a count by sharing this value. A thread may join at any time.
using PartsTaken = std::atomic<std::size_t>;

/// Counts the parts that this thread takes from `taken`, and reports their solutions to `listener`.
void countByBands(const Grid& puzzle, const CountListener& listener, PartsTaken& taken);
/// Does the whole count on the calling thread.
void countByBands(const Grid& puzzle, const CountListener& listener);

/// Returns the number of solutions, up to the options' limit. If the count takes long, further
/// threads join in, as far as the options allow. `onSolution` must not be set.
SolutionCount countByBandsInParallel(const Grid& puzzle, const SolveOptions& options);

/// Most puzzles have fewer solutions than this. For such puzzles, the engine's usual method of
/// finding the solutions one by one is faster than counting by bands.
inline constexpr SolutionCount fewSolutions = 1000;

/// Returns whether counting by bands is likely to be faster than finding up to `limit` solutions
/// one by one, for a puzzle that has at least `fewSolutions`. With few clues the lists of splits
/// are long, and making them is not worthwhile for a low limit.
bool isWorthBands(const Grid& puzzle, SolutionCount limit);

} // namespace lowbit::classic
