#pragma once

#include "core/engine/paths.h"
#include "core/engine/propagation.h"
#include "core/engine/survey.h"
#include "core/engine/transposition.h"

#include <memory>

namespace lowbit::lanes {
namespace {

/// Solves a batch with one puzzle in each lane. All lanes are swept together; between sweeps each
/// may guess or backtrack on a stack of its own, and a lane that finishes takes the next puzzle.
///
/// A lane's course depends on its puzzle alone, so the answers are the same at every width. Only
/// a shared puzzle's solutions come in another order.
class LaneSolver {
public:
    explicit LaneSolver(const Task& task)
        : task_(task), options_(task.options),
          countsPairs_(options_->limit > 2 && !options_->onSolution) {}

    [[LOWBIT_TARGET]] void run() {
        for (std::size_t lane = 0; lane < laneCount; ++lane)
            takeNextPuzzle(lane);
        byLane_.write(board_);
        while (busy_ != 0 && !options_->cancelled())
            step();
    }

private:
    static constexpr auto allLanes = static_cast<LaneSet>((std::uint64_t{1} << laneCount) - 1);
    static constexpr Lane blameForADeadEnd = 4;
    static constexpr Lane mostBlame = 200; ///< Past this all blame is halved, so that it fades.

    /// The board to go back to if a guess fails: all else equal, the cell has its other digits.
    struct Alternative {
        Candidates cells;
        SolutionCount weight;
        std::size_t guessed;
    };
    struct Stack {
        std::size_t puzzle;
        std::size_t bottom; ///< Other lanes have taken the alternatives below this.
        std::size_t depth;
        SolutionCount weight; ///< How many solutions the next one stands for.
        bool blamed;
        Alternative alternatives[cellCount];
    };

    static std::size_t firstOf(LaneSet lanes) {
        return static_cast<std::size_t>(std::countr_zero(lanes));
    }

    /// Returns the lanes in which more may follow.
    LOWBIT_INLINE LaneSet sweep() {
        if (!task_.isShared)
            return propagate<Sweep::Thorough>(board_);
        LaneSet moving = 0;
#pragma GCC unroll 1
        for (int round = 0; round < 2; ++round)
            moving = propagate<Sweep::Light>(board_);
        return moving;
    }

    LOWBIT_INLINE void step() {
        const LaneSet moving = sweep();
        const Survey found = survey(board_, blame_);
        const LaneSet full = busy_ & ~found.open & ~found.dead;
        const LaneSet dead = (busy_ & found.dead) | (full == 0 ? 0 : full & lackingADigit(board_));
        const LaneSet stalled = busy_ & found.open & ~moving & ~dead;
        if ((full | dead | stalled) == 0)
            return;
        const LaneSet paired = countsPairs_ && stalled != 0 ? pairedUp(board_) : 0;

        byLane_.read(board_);
        for (LaneSet lanes = full & ~dead; lanes != 0; lanes &= lanes - 1)
            accept(firstOf(lanes));
        for (LaneSet lanes = dead; lanes != 0; lanes &= lanes - 1)
            backtrack(firstOf(lanes), blameForADeadEnd);
        const bool shared = task_.isShared && shareOut();
        if ((full | dead) != 0 || shared)
            byLane_.write(board_);
        for (LaneSet lanes = stalled; lanes != 0; lanes &= lanes - 1)
            guess(firstOf(lanes), static_cast<std::size_t>(found.guessAt[firstOf(lanes)]),
                  (paired >> firstOf(lanes) & 1) != 0);
        if (task_.isShared && task_.answers.front().count == options_->limit)
            busy_ = 0;
    }

    LOWBIT_INLINE void start(std::size_t lane, std::size_t puzzle, Candidates& cells,
                             SolutionCount weight) {
        Stack& stack = stacks_[lane];
        stack.puzzle = puzzle;
        stack.bottom = stack.depth = 0;
        stack.weight = weight;
        stack.blamed = false;
        byLane_.set(lane, cells);
        busy_ |= LaneSet{1} << lane;
    }

    LOWBIT_INLINE void takeNextPuzzle(std::size_t lane) {
        if ((busy_ >> lane & 1) != 0 && stacks_[lane].blamed)
            for (std::size_t cell = 0; cell < cellCount; ++cell)
                blame_.at(cell, lane) = 0;
        busy_ &= ~(LaneSet{1} << lane);
        if (next_ < task_.puzzles.size()) {
            setFrom(task_.puzzles[next_], passing_);
            start(lane, next_++, passing_, 1);
        }
    }

    /// Gives idle lanes the oldest alternatives of busy ones, under which the most work lies.
    LOWBIT_INLINE bool shareOut() {
        const LaneSet before = busy_;
        for (LaneSet givers = before; givers != 0 && busy_ != allLanes; givers &= givers - 1) {
            if (Stack& stack = stacks_[firstOf(givers)]; stack.bottom < stack.depth) {
                Alternative& oldest = stack.alternatives[stack.bottom++];
                start(firstOf(~busy_), stack.puzzle, oldest.cells, oldest.weight);
            }
        }
        return busy_ != before;
    }

    /// Where the solutions come in pairs, one side is searched and counts twice.
    LOWBIT_INLINE void guess(std::size_t lane, std::size_t at, bool paired) {
        Stack& stack = stacks_[lane];
        const Lane digits = board_.at(at, lane);
        board_.at(at, lane) = static_cast<Lane>(digits & -digits);
        if (paired) {
            stack.weight *= 2;
            return;
        }
        Alternative& alternative = stack.alternatives[stack.depth++];
        byLane_.get(lane, alternative.cells);
        alternative.cells.at(at) = static_cast<Lane>(digits & (digits - 1));
        alternative.weight = stack.weight;
        alternative.guessed = at;
    }

    LOWBIT_INLINE void backtrack(std::size_t lane, Lane blame) {
        Stack& stack = stacks_[lane];
        if (stack.depth == stack.bottom) {
            takeNextPuzzle(lane);
            return;
        }
        Alternative& alternative = stack.alternatives[--stack.depth];
        byLane_.set(lane, alternative.cells);
        stack.weight = alternative.weight;

        stack.blamed |= blame != 0;
        Lane& total = blame_.at(alternative.guessed, lane);
        total = static_cast<Lane>(total + blame * point);
        if (total > mostBlame * point)
            for (std::size_t cell = 0; cell < cellCount; ++cell)
                blame_.at(cell, lane) =
                    static_cast<Lane>(blame_.at(cell, lane) / (2 * point) * point);
    }

    LOWBIT_INLINE void accept(std::size_t lane) {
        const Stack& stack = stacks_[lane];
        Answer& answer = task_.answers[stack.puzzle];
        const SolutionCount wanted = options_->limit - answer.count;
        if (answer.count == 0)
            answer.solution = gridIn(lane);
        if (options_->onSolution && wanted > 0)
            options_->onSolution(stack.puzzle, gridIn(lane));
        answer.count += std::min(stack.weight, wanted);
        if (answer.count == options_->limit)
            takeNextPuzzle(lane);
        else
            backtrack(lane, 0);
    }

    LOWBIT_INLINE Grid gridIn(std::size_t lane) {
        byLane_.get(lane, passing_);
        return gridOf(passing_);
    }

    Board board_{};
    /// In points, for the dead ends that followed straight from a guess in each cell.
    Board blame_{};
    TransposedBoard byLane_;
    Candidates passing_{}; ///< A puzzle on its way into a lane, or a solution on its way out.
    LaneSet busy_ = 0;
    std::size_t next_ = 0;
    Task task_;
    const SolveOptions* options_;
    bool countsPairs_;
    Stack stacks_[laneCount]; // Not cleared: it is large, and little of it is ever used.
};

} // namespace
} // namespace lowbit::lanes
