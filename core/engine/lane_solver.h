#pragma once

#include "core/engine/engine.h"
#include "core/engine/propagation.h"
#include "core/engine/survey.h"

#include <memory>

namespace lowbit::lanes {
namespace {

/// Solves a batch with one puzzle in each lane. All lanes are swept together; between sweeps each
/// may guess or backtrack on a stack of its own, and a lane that finishes takes the next puzzle.
///
/// A lane's course depends on its puzzle alone, so the answers are the same at every width.
class LaneSolver {
public:
    LaneSolver(std::span<const Grid> puzzles, std::span<Answer> answers,
               const SolveOptions& options)
        : puzzles_(puzzles), answers_(answers), options_(&options) {}

    [[LOWBIT_TARGET]] void run() {
        for (std::size_t lane = 0; lane < laneCount; ++lane)
            takeNextPuzzle(lane);
        while (busy_ != 0 && !options_->cancelled()) {
            const LaneSet moving = propagate(board_);
            const Survey found = survey(board_, blame_);
            const LaneSet full = busy_ & ~found.open & ~found.dead;
            const LaneSet dead =
                (busy_ & found.dead) | (full == 0 ? 0 : full & lackingADigit(board_));

            for (LaneSet lanes = busy_ & found.open & ~moving & ~dead; lanes != 0;
                 lanes &= lanes - 1)
                guess(firstOf(lanes), static_cast<std::size_t>(found.guessAt[firstOf(lanes)]));
            for (LaneSet lanes = full & ~dead; lanes != 0; lanes &= lanes - 1)
                accept(firstOf(lanes));
            for (LaneSet lanes = dead; lanes != 0; lanes &= lanes - 1)
                backtrack(firstOf(lanes), blameForADeadEnd);
        }
    }

private:
    static constexpr Lane blameForADeadEnd = 4;
    static constexpr Lane mostBlame = 200; ///< Past this all blame is halved, so that it fades.

    /// The board to go back to if a guess fails: all else equal, the cell has its other digits.
    struct Alternative {
        Lane cells[cellCount];
        std::uint8_t guessed;
    };
    struct Stack {
        std::size_t puzzle;
        std::size_t depth;
        bool blamed;
        Alternative alternatives[cellCount];
    };

    static std::size_t firstOf(LaneSet lanes) {
        return static_cast<std::size_t>(std::countr_zero(lanes));
    }

    LOWBIT_INLINE void takeNextPuzzle(std::size_t lane) {
        static constexpr Lane candidatesOfClue[]{allDigits, 1, 2, 4, 8, 16, 32, 64, 128, 256};
        Stack& stack = stacks_[lane];
        if ((busy_ >> lane & 1) != 0 && stack.blamed)
            for (std::size_t cell = 0; cell < cellCount; ++cell)
                blame_.at(cell, lane) = 0;
        busy_ &= ~(LaneSet{1} << lane);
        if (next_ == puzzles_.size())
            return;

        busy_ |= LaneSet{1} << lane;
        stack.puzzle = next_++;
        stack.depth = 0;
        stack.blamed = false;
        const Grid::Bytes& clues = puzzles_[stack.puzzle].bytes();
        LOWBIT_UNROLL_CELLS
        for (std::size_t cell = 0; cell < cellCount; ++cell)
            board_.at(cell, lane) = candidatesOfClue[clues[cell]];
    }

    LOWBIT_INLINE void guess(std::size_t lane, std::size_t at) {
        Stack& stack = stacks_[lane];
        Alternative& alternative = stack.alternatives[stack.depth++];
        LOWBIT_UNROLL_CELLS
        for (std::size_t cell = 0; cell < cellCount; ++cell)
            alternative.cells[cell] = board_.at(cell, lane);
        alternative.guessed = static_cast<std::uint8_t>(at);

        const Lane digits = alternative.cells[at];
        board_.at(at, lane) = static_cast<Lane>(digits & -digits);
        alternative.cells[at] = static_cast<Lane>(digits & (digits - 1));
    }

    LOWBIT_INLINE void backtrack(std::size_t lane, Lane blame) {
        Stack& stack = stacks_[lane];
        if (stack.depth == 0) {
            takeNextPuzzle(lane);
            return;
        }
        const Alternative& alternative = stack.alternatives[--stack.depth];
        LOWBIT_UNROLL_CELLS
        for (std::size_t cell = 0; cell < cellCount; ++cell)
            board_.at(cell, lane) = alternative.cells[cell];

        stack.blamed |= blame != 0;
        Lane& total = blame_.at(alternative.guessed, lane);
        total = static_cast<Lane>(total + blame);
        if (total > mostBlame)
            for (std::size_t cell = 0; cell < cellCount; ++cell)
                blame_.at(cell, lane) /= 2;
    }

    LOWBIT_INLINE void accept(std::size_t lane) {
        const std::size_t puzzle = stacks_[lane].puzzle;
        Answer& answer = answers_[puzzle];
        if (++answer.count == 1)
            answer.solution = gridIn(lane);
        if (options_->onSolution)
            options_->onSolution(puzzle, gridIn(lane));
        if (answer.count == options_->limit)
            takeNextPuzzle(lane);
        else
            backtrack(lane, 0);
    }

    LOWBIT_INLINE Grid gridIn(std::size_t lane) {
        static constexpr auto digitOfMask = [] {
            std::array<std::uint8_t, 257> table{};
            for (std::uint8_t digit = 1; digit <= 9; ++digit)
                table[std::size_t{1} << (digit - 1)] = digit;
            return table;
        }();
        Grid::Bytes digits;
        LOWBIT_UNROLL_CELLS
        for (std::size_t cell = 0; cell < cellCount; ++cell)
            digits[cell] = digitOfMask[static_cast<std::uint16_t>(board_.at(cell, lane))];
        return Grid(digits);
    }

    Board board_{};
    Board blame_{}; ///< For the dead ends that followed straight from a guess in each cell.
    LaneSet busy_ = 0;
    std::size_t next_ = 0;
    std::span<const Grid> puzzles_;
    std::span<Answer> answers_;
    const SolveOptions* options_;
    Stack stacks_[laneCount]; // Not cleared: it is large, and little of it is ever used.
};

} // namespace
} // namespace lowbit::lanes
