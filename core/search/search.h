#pragma once

#include "core/search/script.h"

#include <span>

namespace lowbit {

/// A person's choice in place of the strategy's, for the node that is pending after a step.
struct Override {
    StepCount step = 0;
    Cell cell{};
    std::optional<Digit> digit{}; ///< To try next. Without one, the cell's digits keep their order.

    friend bool operator==(const Override&, const Override&) = default;
};

/// What the strategy's `choose` gives. Through the table's pointer, the linker may pick a copy that
/// was compiled for the window, with little optimisation.
Node nextNode(Strategy strategy, const MaskedGrid& grid);

/// The backtracking search under any strategy, taken one step at a time. `Search` is the same for
/// two of them, and the shorter one to read.
///
/// It is deterministic and a plain value: a copy is a checkpoint that carries on identically.
class Search {
public:
    /// With clashing clues the search is over before its first step.
    Search(const Givens& puzzle, Strategy strategy);
    /// Takes the script's steps, and ends with them. It cannot be steered.
    Search(const Grid& clues, SharedScript script);

    /// Takes the next step. The search must not be finished.
    Step step();
    /// Takes steps until the search has finished or has taken `limit` in all.
    void runTo(StepCount limit = endlessSteps);

    /// A node that has tried nothing yet can become any empty cell. One that has can only have one
    /// of its other options tried next. Either way all options are still tried, so no solution is
    /// lost.
    bool canSteer(Cell cell, std::optional<Digit> digit) const;
    /// Does nothing unless canSteer().
    void steer(Cell cell, std::optional<Digit> digit);

    Strategy strategy() const { return strategy_; }
    Outcome outcome() const { return outcome_; }
    bool finished() const { return outcome_ != Outcome::Searching; }
    /// Null unless the strategy is Strategy::Log.
    const SharedScript& script() const { return script_; }
    const MaskedGrid& masks() const { return grid_; }
    /// The clues and the digits placed so far.
    const Grid& grid() const { return grid_.grid(); }

    StepCount steps() const { return placements_ + undos(); }
    StepCount placements() const { return placements_; }
    StepCount undos() const { return placements_ - depth_; }

    /// How many of the search's digits stand on the grid.
    std::size_t depth() const { return depth_; }
    /// The nodes behind those digits, oldest first.
    std::span<const Node> path() const { return {stack_.data(), depth_}; }
    /// The node being worked on. It has no options once the grid is full.
    const Node& pending() const { return stack_[depth_]; }
    /// Whether the node just picked has no option at all.
    bool atDeadEnd() const {
        return pending().count() == 0 && outcome_ != Outcome::Solved &&
               outcome_ != Outcome::ClashingClues;
    }

private:
    // Each strategy gets a copy of these with its function inlined.
    template <Strategy strategy>
    Step advance();
    template <Strategy strategy>
    void choose();
    template <Strategy strategy>
    void run(StepCount limit);

    // In walker_script.cpp.
    Step followScript();
    void lookAhead();

    SharedScript script_;
    Strategy strategy_;
    Outcome outcome_ = Outcome::Searching;
    std::size_t depth_ = 0;
    StepCount placements_ = 0;
    MaskedGrid grid_;
    std::array<Node, cellCount + 1> stack_;
    std::array<CellSet, cellCount> losers_; ///< By depth: the cells that lost a candidate there.
};

} // namespace lowbit
