#pragma once

#include "core/engine/paths.h"
#include "core/engine/propagation.h"
#include "core/engine/survey.h"
#include "core/engine/transposition.h"

#include <cassert>
#include <memory>
#include <numeric>

namespace lowbit::classic::lanes {
namespace {

/// Solves a batch of puzzles with vector instructions. Each position in a vector, called a "lane",
/// works on its own puzzle. engine.h gives the algorithm. A "sweep" removes candidates in all lanes
/// together, and a "survey" then finds out what each lane must do next. Between sweeps, each lane
/// may guess or backtrack on its own stack of guesses. A lane that finishes its puzzle takes the
/// next puzzle of the batch.
///
/// What a lane does depends only on its own puzzle, so the answers are the same at every vector
/// width. With Goal::SharedCount, the order of the solutions does depend on the width.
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
    /// A cell gets "blame" when a guess in it leads straight to a dead end (see survey.h). When a
    /// cell's blame passes this many points, the blame of all the lane's cells is halved. So old
    /// dead ends count for less than recent dead ends.
    static constexpr Lane mostBlame = 200;

    /// The board to return to if a guess fails. It is the board before the guess, without the
    /// guessed digit in the cell `guessed`.
    struct Alternative {
        Candidates cells;
        std::size_t guessed;
    };
    /// One lane's guesses that can still be undone, oldest first.
    struct GuessStack {
        std::size_t puzzle;
        std::size_t bottom; ///< Other lanes have taken over the alternatives below this index.
        std::size_t depth;
        bool blamed; ///< Whether this puzzle has met a dead end after a guess.
        Alternative alternatives[cellCount];
    };

    static constexpr LaneSet only(std::size_t lane) { return LaneSet{1} << lane; }
    static std::size_t firstOf(LaneSet lanes) {
        return static_cast<std::size_t>(std::countr_zero(lanes));
    }

    /// Does one sweep and one survey, and then lets each lane act on the result.
    LOWBIT_INLINE void step() {
        const LaneSet moving = propagate(board_);
        const Survey found = survey(board_, blame_);
        const LaneSet full = busy_ & ~found.open & ~found.dead;
        const LaneSet dead = (busy_ & found.dead) | (full == 0 ? 0 : full & lackingADigit(board_));
        const LaneSet stalled = busy_ & found.open & (~moving | guessingEarly_) & ~dead;
        if ((full | dead | stalled) == 0)
            return;

        byLane_.read(board_);
        for (LaneSet lanes = full & ~dead; lanes != 0; lanes &= lanes - 1)
            accept(firstOf(lanes));
        for (LaneSet lanes = dead; lanes != 0; lanes &= lanes - 1)
            backtrack(firstOf(lanes), blameForADeadEnd);
        const bool shared = task_.goal == Goal::SharedCount && shareWork();
        if ((full | dead) != 0 || shared)
            byLane_.write(board_);
        for (LaneSet lanes = stalled; lanes != 0; lanes &= lanes - 1)
            guess(firstOf(lanes), static_cast<std::size_t>(found.guessAt[firstOf(lanes)]));
        if (task_.goal == Goal::SharedCount && task_.answers.front().count == options_->limit)
            busy_ = 0;
    }

    LOWBIT_INLINE void start(std::size_t lane, std::size_t puzzle) {
        GuessStack& stack = stacks_[lane];
        stack.puzzle = puzzle;
        stack.bottom = stack.depth = 0;
        stack.blamed = false;
        busy_ |= only(lane);
        guessingEarly_ &= ~only(lane);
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

    /// Gives each idle lane the oldest alternative of a busy lane, because the oldest alternative
    /// has the most empty cells, and so usually needs the most work. Returns whether any lane got
    /// work.
    LOWBIT_INLINE bool shareWork() {
        const LaneSet before = busy_;
        for (LaneSet givers = before; givers != 0 && busy_ != allLanes; givers &= givers - 1) {
            if (GuessStack& stack = stacks_[firstOf(givers)]; stack.bottom < stack.depth) {
                byLane_.set(firstOf(~busy_), stack.alternatives[stack.bottom++].cells);
                start(firstOf(~busy_), stack.puzzle);
            }
        }
        return busy_ != before;
    }

    /// Places the lowest candidate of the cell `at`, and saves the other candidates for later.
    LOWBIT_INLINE void guess(std::size_t lane, std::size_t at) {
        GuessStack& stack = stacks_[lane];
        const Lane digits = board_.at(at, lane);
        board_.at(at, lane) = static_cast<Lane>(digits & -digits);
        assert(stack.depth < cellCount);
        Alternative& alternative = stack.alternatives[stack.depth++];
        byLane_.get(lane, alternative.cells);
        alternative.cells[at] = static_cast<Lane>(digits & (digits - 1));
        alternative.guessed = at;
        if (task_.goal != Goal::Answers && !stack.blamed)
            guessingEarly_ |= only(lane);
    }

    /// Undoes the lane's latest guess, and adds `blame` points to the cell of that guess.
    LOWBIT_INLINE void backtrack(std::size_t lane, Lane blame) {
        GuessStack& stack = stacks_[lane];
        if (stack.depth == stack.bottom) {
            takeNextPuzzle(lane);
            return;
        }
        Alternative& alternative = stack.alternatives[--stack.depth];
        byLane_.set(lane, alternative.cells);

        stack.blamed |= blame != 0;
        guessingEarly_ &= ~only(lane);
        Lane& total = blame_.at(alternative.guessed, lane);
        total = static_cast<Lane>(total + blame * point);
        if (total > blameless + mostBlame * point)
            for (std::size_t cell = 0; cell < cellCount; ++cell)
                blame_.at(cell, lane) = static_cast<Lane>(
                    std::midpoint(blameless, blame_.at(cell, lane)) / point * point);
    }

    /// Records the solution that the lane holds.
    LOWBIT_INLINE void accept(std::size_t lane) {
        const GuessStack& stack = stacks_[lane];
        Answer& answer = task_.answers[stack.puzzle];
        if (answer.count == options_->limit) // Another lane has already reached the limit.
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
    /// Each cell's starting score in the survey: `blameless`, plus points for each dead end that
    /// directly followed a guess in that cell. survey.h explains the score.
    Board blame_{};
    TransposedBoard byLane_;
    LaneSet busy_ = 0;
    /// The lanes that guess after every sweep, even if the sweep is still removing candidates. When
    /// only counts are wanted, a lane does this as long as none of its guesses has led to a dead
    /// end.
    LaneSet guessingEarly_ = 0;
    std::size_t next_ = 0;
    Task task_;
    const SolveOptions* options_;
    GuessStack stacks_[laneCount]; // Not initialized, because it is large and mostly unused.
};

} // namespace
} // namespace lowbit::classic::lanes
