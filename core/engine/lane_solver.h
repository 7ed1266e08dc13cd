#pragma once

#include "core/engine/paths.h"
#include "core/engine/propagation.h"
#include "core/engine/survey.h"
#include "core/engine/transposition.h"

#include <memory>
#include <numeric>

namespace lowbit::lanes {
namespace {

/// Solves a batch with one puzzle in each lane. All lanes are swept together; between sweeps each
/// may guess or backtrack on a stack of its own, and a lane that finishes takes the next puzzle.
///
/// A lane's course depends on its puzzle alone, so the answers are the same at every width. Only
/// a shared puzzle's solutions come in another order.
class LaneSolver {
public:
    explicit LaneSolver(const Task& task) : task_(task), options_(task.options) {
        for (Lanes& cell : blame_.cells)
            cell += blameless;
    }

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
        std::size_t guessed;
    };
    struct Stack {
        std::size_t puzzle;
        std::size_t bottom; ///< Other lanes have taken the alternatives below this.
        std::size_t depth;
        bool blamed;
        Alternative alternatives[cellCount];
    };

    static constexpr LaneSet only(std::size_t lane) { return LaneSet{1} << lane; }
    static std::size_t firstOf(LaneSet lanes) {
        return static_cast<std::size_t>(std::countr_zero(lanes));
    }

    LOWBIT_INLINE void step() {
        const LaneSet moving = propagate(board_);
        const Survey found = survey(board_, blame_);
        const LaneSet full = busy_ & ~found.open & ~found.dead;
        const LaneSet dead = (busy_ & found.dead) | (full == 0 ? 0 : full & lackingADigit(board_));
        const LaneSet stalled = busy_ & found.open & (~moving | hasty_) & ~dead;
        if ((full | dead | stalled) == 0)
            return;

        byLane_.read(board_);
        for (LaneSet lanes = full & ~dead; lanes != 0; lanes &= lanes - 1)
            accept(firstOf(lanes));
        for (LaneSet lanes = dead; lanes != 0; lanes &= lanes - 1)
            backtrack(firstOf(lanes), blameForADeadEnd);
        const bool shared = task_.goal == Goal::SharedCount && shareOut();
        if ((full | dead) != 0 || shared)
            byLane_.write(board_);
        for (LaneSet lanes = stalled; lanes != 0; lanes &= lanes - 1)
            guess(firstOf(lanes), static_cast<std::size_t>(found.guessAt[firstOf(lanes)]));
        if (task_.goal == Goal::SharedCount && task_.answers.front().count == options_->limit)
            busy_ = 0;
    }

    LOWBIT_INLINE void start(std::size_t lane, std::size_t puzzle) {
        Stack& stack = stacks_[lane];
        stack.puzzle = puzzle;
        stack.bottom = stack.depth = 0;
        stack.blamed = false;
        busy_ |= only(lane);
        hasty_ &= ~only(lane);
    }

    LOWBIT_INLINE void takeNextPuzzle(std::size_t lane) {
        if ((busy_ & only(lane)) != 0 && stacks_[lane].blamed)
            for (std::size_t cell = 0; cell < cellCount; ++cell)
                blame_.at(cell, lane) = blameless;
        busy_ &= ~only(lane);
        if (next_ < task_.puzzles.size()) {
            byLane_.setClues(lane, task_.puzzles[next_]);
            start(lane, next_++);
        }
    }

    /// Gives idle lanes the oldest alternatives of busy ones, under which the most work lies.
    LOWBIT_INLINE bool shareOut() {
        const LaneSet before = busy_;
        for (LaneSet givers = before; givers != 0 && busy_ != allLanes; givers &= givers - 1) {
            if (Stack& stack = stacks_[firstOf(givers)]; stack.bottom < stack.depth) {
                byLane_.set(firstOf(~busy_), stack.alternatives[stack.bottom++].cells);
                start(firstOf(~busy_), stack.puzzle);
            }
        }
        return busy_ != before;
    }

    LOWBIT_INLINE void guess(std::size_t lane, std::size_t at) {
        Stack& stack = stacks_[lane];
        const Lane digits = board_.at(at, lane);
        board_.at(at, lane) = static_cast<Lane>(digits & -digits);
        Alternative& alternative = stack.alternatives[stack.depth++];
        byLane_.get(lane, alternative.cells);
        alternative.cells[at] = static_cast<Lane>(digits & (digits - 1));
        alternative.guessed = at;
        if (task_.goal != Goal::Answers && !stack.blamed)
            hasty_ |= only(lane);
    }

    LOWBIT_INLINE void backtrack(std::size_t lane, Lane blame) {
        Stack& stack = stacks_[lane];
        if (stack.depth == stack.bottom) {
            takeNextPuzzle(lane);
            return;
        }
        Alternative& alternative = stack.alternatives[--stack.depth];
        byLane_.set(lane, alternative.cells);

        stack.blamed |= blame != 0;
        hasty_ &= ~only(lane);
        Lane& total = blame_.at(alternative.guessed, lane);
        total = static_cast<Lane>(total + blame * point);
        if (total > blameless + mostBlame * point)
            for (std::size_t cell = 0; cell < cellCount; ++cell)
                blame_.at(cell, lane) = static_cast<Lane>(
                    std::midpoint(blameless, blame_.at(cell, lane)) / point * point);
    }

    LOWBIT_INLINE void accept(std::size_t lane) {
        const Stack& stack = stacks_[lane];
        Answer& answer = task_.answers[stack.puzzle];
        if (answer.count == options_->limit) // Another lane got there first.
            return;
        if (answer.count == 0)
            answer.solution = byLane_.solutionIn(lane);
        if (options_->onSolution)
            options_->onSolution(stack.puzzle, byLane_.solutionIn(lane));
        if (++answer.count == options_->limit)
            takeNextPuzzle(lane);
        else
            backtrack(lane, 0);
    }

    Board board_{};
    /// In points above `blameless`, for the dead ends that followed straight from a guess in each
    /// cell.
    Board blame_{};
    TransposedBoard byLane_;
    LaneSet busy_ = 0;
    /// Those that guess after every sweep, stalled or not, as none of their guesses has failed yet.
    LaneSet hasty_ = 0;
    std::size_t next_ = 0;
    Task task_;
    const SolveOptions* options_;
    Stack stacks_[laneCount]; // Not cleared: it is large, and little of it is ever used.
};

} // namespace
} // namespace lowbit::lanes
