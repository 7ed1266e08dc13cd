// Search runs this recursive algorithm with a stack of its own, so that it can stop after any
// step:
//
//     solve():
//         if no cell is empty: return true
//         node = choose()                  // usually a cell, with the digits row & column & box
//         for candidate in node:
//             place(candidate)
//             if solve(): return true
//             undo(candidate)
//         return false
//
// `stack_` holds one Node (see node.h) for each running call of solve(), and `depth_` is the index
// of the innermost call. So `++depth_` is the recursive call, and `--depth_` is a call that returns
// false.
//
// To find all solutions, the first line counts the solution and returns false.
//
// The strategies differ only in choose(). Their rules are in choose_rules.h.

#include "core/search/search.h"

#include "core/search/choose_rules.h"
#include "core/search/dispatch.h"
#include "core/search/search_fast_run.h"

#include <new>

namespace lowbit {

/// Begins a call of solve().
template <Strategy strategy, typename GridType>
inline void Search::choose(const UndoableMasks<GridType>& grid) {
    if (grid.masks.blanks().empty()) [[unlikely]] {
        ++solutions_;
        if (goal_ == Goal::FirstSolution || depth_ == 0)
            outcome_ = Outcome::Solved;
        stack_[depth_] = Node();
        return;
    }
    // This means `stack_[depth_] = ...`, but builds the node in place. That avoids a copy, which
    // would be slow here: the node has just been written byte by byte, and the processor must
    // finish these writes before it can read the whole node.
    new (&stack_[depth_]) Node(rules::choose<strategy>(grid.masks));
}

/// Places the next candidate of the innermost call, and calls solve() again.
template <Strategy strategy, typename GridType>
inline Step Search::place(UndoableMasks<GridType>& grid) {
    Node& node = stack_[depth_];
    const Candidate candidate = node.takeNext();
    const Step step{Step::Kind::Place, candidate.cell, candidate.digit, node.isGuess()};
    grid.place(candidate, rules::counting<strategy>);
    ++placements_;
    ++depth_;
    choose<strategy>(grid);
    return step;
}

/// Returns false from the innermost call of solve(), and undoes the caller's placement.
template <Strategy strategy, typename GridType>
inline Step Search::undo(UndoableMasks<GridType>& grid) {
    const Node& node = stack_[--depth_];
    const Candidate candidate = node.last();
    grid.undo(candidate, rules::counting<strategy>);
    if (depth_ == 0 && node.isExhausted())
        outcome_ = solutions_ > 0 ? Outcome::AllFound : Outcome::NoSolution;
    return {Step::Kind::Undo, candidate.cell, candidate.digit, node.isGuess()};
}

/// Takes one step: it tries the next candidate, or backtracks if no candidate is left.
template <Strategy strategy, typename GridType>
inline Step Search::advance(UndoableMasks<GridType>& grid) {
    return !pending().isExhausted() ? place<strategy>(grid) : undo<strategy>(grid);
}

Search::Search(const Givens& puzzle, Strategy strategy, Goal goal)
    : strategy_(strategy), goal_(goal), grid_(puzzle) {
    if (!puzzle.clues.clashes().empty() || !puzzle.board().regionFaults().empty()) {
        outcome_ = Outcome::ClashingClues;
        return;
    }
    grid_.change(
        [this](auto& grid) { dispatch(strategy_, [&]<Strategy known> { choose<known>(grid); }); });
    if (atDeadEnd())
        outcome_ = Outcome::NoSolution;
}

LOWBIT_FLATTEN Step Search::step() {
    assert(!finished());
    if (logged_) [[unlikely]]
        return takeLoggedStep();
    return grid_.change([this](auto& grid) {
        return dispatch(strategy_, [&]<Strategy known> { return advance<known>(grid); });
    });
}

void Search::runTo(StepCount limit) {
    if (logged_)
        runLogTo(limit);
    else
        grid_.change([this, limit](auto& grid) {
            dispatch(strategy_, [&]<Strategy known> { runFast<known>(grid, limit); });
        });
}

} // namespace lowbit
