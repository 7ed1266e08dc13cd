#pragma once

#include "core/engine/engine.h"
#include "core/engine/work_budget.h"

namespace lowbit {

/// Counts the solutions of the many grids that a diagnosis tries out.
///
/// On the classic board, every count is quick. On a large board, one count can take seconds. So on
/// other boards the work for each grid is limited, and so is the work for all grids together.
class Trials {
public:
    /// `ticks` is the limit for all grids together (see WorkBudget).
    Trials(const Board& board, std::int64_t ticks, const Cancelled& cancelled);

    /// Returns the number of solutions up to `limit`. Returns nothing if finding that number takes
    /// too much work, or is cancelled.
    std::optional<SolutionCount> count(const Grid& grid, SolutionCount limit);
    /// Returns, for each grid, whether it is known to have exactly one solution.
    std::vector<bool> areUnique(std::span<const Grid> grids);
    /// Returns how many redundant clues were found in a puzzle with one solution, but at most
    /// `most`.
    int countRedundantClues(const Grid& puzzle, int most);

    /// Returns whether every question so far got its answer.
    bool isComplete() const { return isComplete_; }
    /// Returns whether no further question can get an answer.
    bool hasStopped() const { return budget_.hasStopped(); }

private:
    bool isClassic_;
    std::int64_t ticksPerGrid_;
    WorkBudget budget_;
    bool isComplete_ = true;
};

} // namespace lowbit
