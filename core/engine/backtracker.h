#pragma once

#include "core/board/givens.h"
#include "core/engine/partial_grid.h"

namespace lowbit::unit_solver {

/// A depth-first search for the solutions of one puzzle, which its caller drives step by step.
///
/// It works on the "current branch". A guess splits that branch in two. The half in which the guess
/// is true becomes the current branch, and the half in which it is false waits on a stack.
template <std::size_t side>
class Backtracker {
public:
    enum class Step : std::uint8_t { Guessed, Solved, DeadEnd };

    Backtracker(const BoardTables<side>& tables, const Board& board)
        : tables_(tables), board_(board), grid_(tables, digits_) {}
    Backtracker(const Backtracker&) = delete;
    Backtracker& operator=(const Backtracker&) = delete;

    /// Makes the whole puzzle the current branch. Returns false if two clues clash.
    bool start(const Givens& puzzle) {
        const std::span<const Cell> cells = board_.cells();
        // Listing the clues first avoids a jump for each cell, which the processor cannot predict.
        std::array<std::uint8_t, side * side> clues;
        std::size_t clueCount = 0;
        for (std::size_t cell = 0; cell < cells.size(); ++cell) {
            clues[clueCount] = static_cast<std::uint8_t>(cell);
            clueCount += puzzle.clues[cells[cell]].has_value();
        }
        bool fits = true;
        for (const std::size_t cell : std::span(clues).first(clueCount)) {
            const Move move{cell, puzzle.clues.digitAt(cells[cell]).index()};
            fits &= grid_.allows(move);
            grid_.place(move);
        }
        if (puzzle.isSukaku())
            for (std::size_t cell = 0; cell < cells.size(); ++cell)
                for (const Digit digit : puzzle.excluded[cells[cell]] & board_.digits())
                    grid_.eliminate({cell, digit.index()});
        return fits;
    }

    /// Drops all branches, and starts again.
    void restart(const Givens& puzzle) {
        waiting_.clear();
        grid_ = {tables_, digits_};
        start(puzzle);
    }

    /// Fills the current branch as far as the rules go. If cells remain open, it makes one guess.
    /// If a `guide` is given, it must be a solution of the branch, and the guess follows it.
    Step step(const Grid* guide = nullptr) {
        if (!grid_.propagate()) {
            if (lastGuess_ && failures_[*lastGuess_] < UINT8_MAX)
                ++failures_[*lastGuess_];
            return Step::DeadEnd;
        }
        if (grid_.open().empty())
            return Step::Solved;
        Move guess = bestGuess();
        if (guide != nullptr)
            guess.digit = guide->digitAt(board_.cells()[guess.cell]).index();
        if (waiting_.capacity() == 0)
            waiting_.reserve(2 * side);
        waiting_.emplace_back(grid_, guess.cell).grid.eliminate(guess);
        grid_.place(guess);
        lastGuess_ = guess.cell;
        return Step::Guessed;
    }

    /// Drops the current branch and takes the newest waiting branch. Returns false if none waits.
    bool backtrack() {
        if (waiting_.empty())
            return false;
        grid_ = waiting_.back().grid;
        lastGuess_ = waiting_.back().guessed;
        waiting_.pop_back();
        return true;
    }

    /// Writes the filled cells of the current branch into a grid on the same board.
    void writeTo(Grid& grid) const {
        const std::span<const Cell> cells = board_.cells();
        (tables_.allCells - grid_.open()).forEach([&](std::size_t cell) {
            grid.set(cells[cell], Digit(digits_[cell] + 1));
        });
    }

    /// Returns the current branch as a puzzle of its own.
    Givens branch() const {
        Givens puzzle{Grid(board_)};
        writeTo(puzzle.clues);
        grid_.open().forEach([&](std::size_t cell) {
            puzzle.excluded[board_.cells()[cell]] = board_.digits() - grid_.candidatesOf(cell);
        });
        return puzzle;
    }

private:
    using Cells = Bitboard<side>;

    struct Branch {
        Branch(const PartialGrid<side>& from, std::size_t cell) : grid(from), guessed(cell) {}

        PartialGrid<side> grid;
        std::size_t guessed; ///< The cell of the guess that made this branch.
    };

    /// Keeps the move with the highest score. All are in one number, so comparing needs no jump.
    class BestMove {
    public:
        void offer(Move move, std::uint64_t score) {
            best_ = std::max(best_, score << 16 | move.cell << 8 | move.digit);
        }
        bool exists() const { return best_ != 0; }
        Move move() const { return {best_ >> 8 & 0xFF, best_ & 0xFF}; }

    private:
        std::uint64_t best_ = 0;
    };

    /// Looks for a choice between two moves, both of which have a large effect. Only if there is no
    /// such choice does it guess in a cell with more candidates.
    Move bestGuess() const {
        const Cells pairs = grid_.template withAtMost<2>();
        if (pairs.size() <= 2)
            if (const BestMove best = bestOfTwoPlaces(pairs); best.exists())
                return best.move();
        if (!pairs.empty())
            return bestOfTwoDigits(pairs).move();
        const auto moreThan = grid_.template withMoreThan<side>();
        std::size_t count = 3;
        while ((grid_.open() - moreThan[count]).empty())
            ++count;
        const std::size_t cell = (grid_.open() - moreThan[count]).first();
        return {cell, grid_.candidatesOf(cell).lowest().index()};
    }

    /// Estimates how much a move changes, from the places that it takes from its digit. A place
    /// counts far more if it is in `pairs`, the cells with two candidates, because that cell then
    /// gets filled. The weights come from measurements.
    std::uint64_t effectOf(Move move, const Cells& pairs) const {
        const Cells taken = grid_.placesOf(move.digit) & tables_.peersOf[move.cell];
        return 2 + taken.size() + 6 * (taken & pairs).size();
    }

    /// A cell that has often failed is likely to fail again, which ends a branch early.
    std::uint64_t weightOf(std::size_t cell) const { return 2U + failures_[cell]; }

    /// Chooses among the cells with two candidates.
    BestMove bestOfTwoDigits(const Cells& pairs) const {
        std::array<std::uint64_t, side * side> scores;
        pairs.forEach([&](std::size_t cell) { scores[cell] = weightOf(cell); });
        BestMove best;
        const auto pairsWith = [&](std::size_t digit) { return grid_.placesOf(digit) & pairs; };
        Cells::forEachOfDigits(pairsWith, [&](std::size_t digit, std::size_t cell) {
            scores[cell] *= effectOf({cell, digit}, pairs);
            best.offer({cell, digit}, scores[cell]);
        });
        return best;
    }

    /// Chooses among the digits with two places in a unit.
    BestMove bestOfTwoPlaces(const Cells& pairs) const {
        BitQueue<side> units;
        for (std::size_t digit = 0; digit < side; ++digit)
            units.add(grid_.unitsWithTwoPlaces(digit), digit);
        BestMove best;
        units.drain([&](std::size_t digit, std::size_t unit) {
            const Cells places = grid_.placesOf(digit) & tables_.cellsOf[unit];
            std::uint64_t score = 1;
            for (const std::size_t cell : {places.first(), places.last()})
                score *= weightOf(cell) * effectOf({cell, digit}, pairs);
            best.offer({places.last(), digit}, score);
        });
        return best;
    }

    const BoardTables<side>& tables_;
    const Board& board_;
    typename PartialGrid<side>::Digits digits_{};
    PartialGrid<side> grid_;
    std::vector<Branch> waiting_;
    std::optional<std::size_t> lastGuess_;
    /// For each cell, how often a guess there led straight to a dead end.
    std::array<std::uint8_t, side * side> failures_{};
};

} // namespace lowbit::unit_solver
