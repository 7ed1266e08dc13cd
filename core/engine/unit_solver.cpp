#include "core/engine/unit_solver.h"

#include "core/engine/backtracker.h"
#include "core/engine/clause_search.h"
#include "core/engine/work_budget.h"

#include <map>

namespace lowbit {
namespace unit_solver {
namespace {

constexpr std::uint64_t stepsPerTick = 128;
/// Backtracking is lost after this many dead ends without a solution.
constexpr int mostDeadEnds = 1000;
/// The limit on the work to find out whether the regions of a jigsaw have any solution.
constexpr std::int64_t ticksForRegions = 1000;

/// Returns a puzzle that has a solution exactly if the board has one. The digits of any solution
/// can be renamed so that a row reads 1, 2, 3 and so on. With that row given, a search need not try
/// all the ways to name the digits.
Grid withOneRow(const Board& board) {
    Grid grid(board);
    for (int column = 0; column < board.size(); ++column)
        grid.set({board.size() / 2, column}, Digit(column + 1));
    return grid;
}

/// One run of the algorithm in unit_solver.h, on a board of up to `side` rows.
template <std::size_t side>
class Run {
public:
    Run(const BoardTables<side>& tables, const Givens& puzzle, std::size_t index,
        const SolveOptions& options, Answer& answer)
        : puzzle_(puzzle), index_(index), options_(options), answer_(answer),
          backtracker_(tables, puzzle.board()) {}

    void solve() {
        if (!backtracker_.start(puzzle_))
            return;
        while (backtrackUntilLost()) {
            if (answer_.count == 0 && regionsFail())
                return;
            if (options_.limit <= 2)
                return finishByLearning();
            if (!walkToNextSolution())
                return;
        }
    }

private:
    using Step = typename Backtracker<side>::Step;

    /// Steps 2 to 4. Returns false if the work is done or cancelled.
    bool backtrackUntilLost() {
        for (int deadEnds = 0; deadEnds < mostDeadEnds;) {
            if (++steps_ % stepsPerTick == 0 && options_.cancelled())
                return false;
            const Step step = backtracker_.step();
            if (step == Step::Guessed)
                continue;
            deadEnds = step == Step::Solved ? 0 : deadEnds + 1;
            if (step == Step::Solved)
                recordFilledGrid();
            if (answer_.count == options_.limit || !backtracker_.backtrack())
                return false;
        }
        return true;
    }

    /// Returns whether the regions of a jigsaw allow no solution, whatever the clues are. With few
    /// clues, that is much quicker to prove than that this puzzle has no solution.
    bool regionsFail() const {
        const Board& board = puzzle_.board();
        if (board.rules() != Rules::Jigsaw || puzzle_.clues == withOneRow(board))
            return false;
        WorkBudget budget(ticksForRegions, options_.cancelled);
        return !hasSolutions(board, budget.cancelled());
    }

    /// Step 5a.
    void finishByLearning() {
        ClauseSearch search(puzzle_);
        while (answer_.count < options_.limit) {
            if (answer_.count == 1)
                search.exclude(answer_.solution);
            const std::optional<Grid> solution = search.find(options_.cancelled);
            if (!solution)
                return;
            if (answer_.count++ == 0)
                answer_.solution = *solution;
            if (options_.onSolution)
                options_.onSolution(index_, *solution);
        }
    }

    /// Step 5b. Returns false if no solution is left, or if it is cancelled.
    bool walkToNextSolution() {
        // Before the first solution, no work is worth keeping, and the first guess may be wrong.
        if (answer_.count == 0)
            backtracker_.restart(puzzle_);
        do {
            if (const auto guide = ClauseSearch(backtracker_.branch()).find(options_.cancelled)) {
                while (backtracker_.step(&*guide) == Step::Guessed) {
                }
                return true;
            }
        } while (!options_.cancelled() && backtracker_.backtrack());
        return false;
    }

    void recordFilledGrid() {
        if (answer_.count++ == 0)
            backtracker_.writeTo(answer_.solution);
        if (options_.onSolution) {
            Grid solution(puzzle_.board());
            backtracker_.writeTo(solution);
            options_.onSolution(index_, solution);
        }
    }

    const Givens& puzzle_;
    std::size_t index_;
    const SolveOptions& options_;
    Answer& answer_;
    Backtracker<side> backtracker_;
    std::uint64_t steps_ = 0;
};

template <std::size_t side>
void solveUpToSize(const Givens& puzzle, std::size_t index, const SolveOptions& options,
                   Answer& answer) {
    const auto solveWith = [&](const BoardTables<side>& tables) {
        Run<side>(tables, puzzle, index, options, answer).solve();
    };
    // Each jigsaw needs its own tables. The tables of the other boards are made only once.
    static const auto sharedTables = [] {
        std::map<Rules, BoardTables<side>> made;
        for (const Rules rules : allRules)
            if (const auto board = Board::of(side, rules); board && rules != Rules::Jigsaw)
                made.try_emplace(rules, *board);
        return made;
    }();
    if (puzzle.board().rules() == Rules::Jigsaw)
        solveWith(BoardTables<side>(puzzle.board()));
    else
        solveWith(sharedTables.at(puzzle.board().rules()));
}

} // namespace
} // namespace unit_solver

Answer solveByUnits(const Givens& puzzle, std::size_t index, const SolveOptions& options) {
    using unit_solver::solveUpToSize;
    const int size = puzzle.board().size();
    Answer answer{0, Grid(puzzle.board())};
    if (options.limit == 0 || !puzzle.board().regionFaults().empty() || options.cancelled())
        return answer;
    const auto solve = size <= 4    ? solveUpToSize<4>
                       : size <= 6  ? solveUpToSize<6>
                       : size <= 8  ? solveUpToSize<8>
                       : size <= 9  ? solveUpToSize<9>
                       : size <= 12 ? solveUpToSize<12>
                                    : solveUpToSize<16>;
    solve(puzzle, index, options, answer);
    return answer;
}

PerCell<DigitSet> possibleDigitsByUnits(const Givens& puzzle, const Cancelled& cancelled) {
    PerCell<DigitSet> possible;
    PerCell<DigitSet> unseen;
    for (const Cell cell : puzzle.board().cells())
        unseen[cell] = puzzle.allowedIn(cell);
    unit_solver::ClauseSearch search(puzzle);
    for (const Cell cell : puzzle.board().cells()) {
        while (!unseen[cell].empty() && !cancelled()) {
            const Candidate wanted{cell, unseen[cell].takeLowest()};
            if (const std::optional<Grid> solution = search.find(cancelled, wanted)) {
                for (const Cell other : puzzle.board().cells()) {
                    possible[other].insert(solution->digitAt(other));
                    unseen[other].erase(solution->digitAt(other));
                }
                // Each new solution should settle as many candidates as it can.
                search.prefer(unseen);
            }
        }
    }
    return possible;
}

bool hasSolutions(const Board& board, const Cancelled& cancelled) {
    if (board.rules() != Rules::Jigsaw)
        return true;
    WorkBudget work(WorkBudget::unlimited, cancelled);
    const SolveOptions options{.cancelled = work.cancelled()};
    return solveByUnits(unit_solver::withOneRow(board), 0, options).count > 0 || work.hasStopped();
}

} // namespace lowbit
