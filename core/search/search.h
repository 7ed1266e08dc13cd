#pragma once

#include "core/search/masked_grid.h"
#include "core/search/step.h"
#include "core/search/strategies.h"

#include <memory>
#include <span>

namespace lowbit {

struct LoggedSearch;

/// The textbook backtracking search over bitmasks, taken one step at a time. The algorithm is shown
/// at the top of search.cpp as a recursive function, solve(). A Node (see node.h) holds the choice
/// and the candidates of one call of solve().
///
///     Search search(puzzle, Strategy::Mrv);
///     while (!search.finished())
///         show(search.step());
///
/// A search can be copied at any step. It uses no randomness, so the copy takes the same further
/// steps as the original.
class Search {
public:
    /// Starts a search. The puzzle can be a plain Grid of clues. If the clues clash, or the regions
    /// have a fault, the search is finished before its first step. The strategy must not be
    /// Strategy::Log.
    Search(const Givens& puzzle, Strategy strategy, Goal goal = Goal::FirstSolution);
    /// Starts a search that repeats another program's steps, and finishes after the last of them.
    /// steer() has no effect on such a search.
    Search(const Grid& clues, std::shared_ptr<const LoggedSearch> logged);

    /// Takes the next step, and returns it. The search must not be finished.
    Step step();
    /// Takes steps until the search has finished or steps() has reached `limit`.
    void runTo(StepCount limit = endlessSteps);

    /// Returns whether steer() would accept this choice.
    ///
    /// If the innermost call of solve() has tried nothing yet, any empty cell can be chosen, with
    /// or without one of its candidates. Otherwise only a candidate that this call has not tried
    /// yet can be chosen.
    bool canSteer(Cell cell, std::optional<Digit> digit) const;
    /// Makes the search work on this cell next, and try this digit first if a digit is given. The
    /// other candidates are still tried later, so no solution is lost. Does nothing if canSteer()
    /// is false.
    void steer(Cell cell, std::optional<Digit> digit);

    Strategy strategy() const { return strategy_; }
    Goal goal() const { return goal_; }
    Outcome outcome() const { return outcome_; }
    bool finished() const { return outcome_ != Outcome::Searching; }
    /// Returns the steps that this search repeats. It is null unless the strategy is Strategy::Log.
    const std::shared_ptr<const LoggedSearch>& loggedSearch() const { return logged_; }

    /// Returns the clues together with the digits that the search has placed and not undone.
    Grid grid() const { return grid_.grid(); }
    Board board() const { return grid_.board(); }
    /// Returns the unit's mask: the digits that the unit does not hold yet.
    DigitSet freeIn(Unit unit) const { return grid_.freeIn(unit); }
    /// Returns the candidates of an empty cell: the digits that are free in all its units,
    /// and that a Sukaku does not exclude.
    DigitSet candidates(Cell cell) const { return grid_.candidates(cell); }
    /// Returns the grid as the strategy sees it, with all its masks and counts.
    const MaskedGrid& masks() const { return grid_; }

    StepCount steps() const { return placements_ + undos(); }
    StepCount placements() const { return placements_; }
    StepCount undos() const { return placements_ - depth_; }

    /// Returns how many solutions the search has found. A repeated log does not count them.
    StepCount solutions() const { return solutions_; }

    /// Returns how many digits the search has placed and not undone.
    std::size_t depth() const { return depth_; }
    /// Returns one node for each digit that the search has placed and not undone, oldest first.
    /// This is the call stack of the recursion, without the innermost call.
    std::span<const Node> path() const { return {stack_.data(), depth_}; }
    /// Returns the node of the innermost call, which decides the next step. It has no candidates
    /// once the grid is full.
    const Node& pending() const { return stack_[depth_]; }
    /// Returns whether the grid is now a solution.
    bool atSolution() const {
        return outcome_ == Outcome::Solved ||
               (goal_ == Goal::AllSolutions && !finished() && grid_.isFull());
    }
    /// Returns whether the search has just chosen a node that has no candidate at all.
    bool atDeadEnd() const {
        return pending().count() == 0 && !atSolution() && outcome_ != Outcome::ClashingClues;
    }

private:
    // The algorithm, in search.cpp. These functions are compiled once for each strategy, and for
    // both types of grid. `grid` is the contents of `grid_`.
    template <Strategy strategy, typename GridType>
    void choose(const UndoableMasks<GridType>& grid);
    template <Strategy strategy, typename GridType>
    Step place(UndoableMasks<GridType>& grid);
    template <Strategy strategy, typename GridType>
    Step undo(UndoableMasks<GridType>& grid);
    template <Strategy strategy, typename GridType>
    Step advance(UndoableMasks<GridType>& grid);

    // The loop of runTo(), in search_fast_run.h.
    template <Strategy strategy, typename GridType>
    void runFast(UndoableMasks<GridType>& grid, StepCount limit);

    // Repeating another program's steps, in search_log.cpp.
    Step takeLoggedStep();
    void runLogTo(StepCount limit);
    void prepareLoggedStep();

    std::shared_ptr<const LoggedSearch> logged_;
    Strategy strategy_;
    Goal goal_ = Goal::FirstSolution;
    Outcome outcome_ = Outcome::Searching;
    std::size_t depth_ = 0;
    StepCount placements_ = 0;
    StepCount solutions_ = 0;
    MaskedGrid grid_;
    /// The nodes of path(), and then pending(). It has room for every blank and one more node.
    std::vector<Node> stack_{static_cast<std::size_t>(grid_.blanks().size()) + 1};
};

} // namespace lowbit
