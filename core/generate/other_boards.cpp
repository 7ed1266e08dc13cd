#include "core/generate/other_boards.h"

#include "core/board/shuffle.h"
#include "core/engine/engine.h"
#include "core/engine/unit_solver.h"
#include "core/engine/work_budget.h"
#include "core/generate/regions.h"
#include "core/logic/logic.h"

namespace lowbit {
namespace {

/// A random try that needs more work than this is dropped, because a new try is quicker.
constexpr std::int64_t ticksPerTry = 200;

/// Returns a solution that has random digits in about `count` random cells, or nothing if this try
/// finds none.
std::optional<Grid> tryToFill(const Board& board, int count, Random& random,
                              const Cancelled& cancelled) {
    Grid grid(board);
    for (; count > 0; --count)
        if (const Cell cell = random.cell(board); !grid.candidates(cell).empty())
            grid.set(cell, random.pick(grid.candidates(cell)));
    const Answer answer = answerOf(grid, {.cancelled = cancelled});
    if (answer.count == 0)
        return std::nullopt;
    // The solver prefers some digits and cells to others, and shuffling hides that. A jigsaw gets
    // only new digits, because its regions must not move.
    const Arrangement arrangement = randomArrangement(random, board);
    return board.rules() == Rules::Jigsaw
               ? Arrangement{.digits = arrangement.digits}(answer.solution)
               : arrangement(answer.solution);
}

/// Returns whether the hints fill these cells of the puzzle.
bool hintsFill(CellSet cells, const Grid& puzzle) {
    for (Candidates candidates({puzzle}, true); candidates.emptyCells().intersects(cells);) {
        const std::optional<Deduction> step = easiestDeduction(candidates);
        if (!step)
            return false;
        candidates.apply(*step);
    }
    return true;
}

} // namespace

std::optional<Grid> randomSolution(const Board& board, bool drawsRegions, Random& random,
                                   const Cancelled& cancelled) {
    if (!drawsRegions && !hasSolutions(board, cancelled))
        return std::nullopt;
    // Some jigsaws have very few solutions. So each try has fewer random digits than the try
    // before. The last try has none, and no limit on its work, so it cannot fail on a given board.
    while (!cancelled()) {
        const Board chosen = drawsRegions ? randomJigsaw(board.size(), random) : board;
        for (int count = 2 * board.size(); count >= 0; count -= 2) {
            WorkBudget budget(count > 0 || drawsRegions ? ticksPerTry : WorkBudget::unlimited,
                              cancelled);
            if (auto solution = tryToFill(chosen, count, random, budget.cancelled()))
                return solution;
        }
    }
    return std::nullopt;
}

std::vector<Cell> removableCells(const Board& board, Symmetry symmetry) {
    std::vector<Cell> removable;
    for (const Cell cell : board.cells())
        if (cell <= partnerOf(cell, symmetry, board.size()))
            removable.push_back(cell);
    return removable;
}

std::optional<Grid> puzzleForHints(Grid solution, Symmetry symmetry, Random& random,
                                   const Cancelled& cancelled) {
    Grid puzzle = std::move(solution);
    std::vector<Cell> order = removableCells(puzzle.board(), symmetry);
    random.shuffle(order);
    for (const Cell cell : order) {
        const Cell partner = partnerOf(cell, symmetry, puzzle.board().size());
        const Grid trial = puzzle.with(cell, std::nullopt).with(partner, std::nullopt);
        // The engine is much faster than the hints, so it first rejects most bad trials. The hints
        // could solve the puzzle before, so it is enough that they find the two digits again.
        WorkBudget budget(ticksPerTry, cancelled);
        if (answerOf(trial, {.limit = 2, .cancelled = budget.cancelled()}).count == 1 &&
            !budget.hasStopped() && hintsFill({cell, partner}, trial))
            puzzle = trial;
        if (cancelled())
            return std::nullopt;
    }
    return puzzle;
}

} // namespace lowbit
