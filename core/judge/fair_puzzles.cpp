#include "core/judge/fair_puzzles.h"

#include "core/board/arrangement.h"
#include "core/engine/engine.h"
#include "core/search/trial.h"

namespace lowbit {
namespace {

/// Returns the grid in which each cell holds what `origin(cell)` holds in `grid`.
template <typename Origin>
Grid rearranged(const Grid& grid, Origin origin) {
    Grid result;
    for (const Cell cell : classic::allCells)
        result.set(cell, grid[origin(cell)]);
    return result;
}

Grid withBlankInFirstThreeCells(const Grid& puzzle) {
    if (puzzle.blanks().empty())
        return puzzle;
    const Cell blank = puzzle.blanks().first();
    return rearranged(puzzle, [&](Cell cell) {
        const int band = (cell.row() / 3 + blank.row() / 3) % 3;
        return Cell(3 * band + (cell.row() + blank.row()) % 3,
                    (cell.column() + blank.column() / 3 * 3) % 9);
    });
}

} // namespace

std::vector<Grid> fairPuzzles(const Suite& suite, const Program& program) {
    std::vector<Grid> puzzles = suite.puzzles;
    if (program.habits.printsOnlySum || (suite.isGraded && program.build))
        std::erase_if(puzzles, [](const Grid& puzzle) { return solve(puzzle, 2).count != 1; });
    if (program.habits.printsOnlySum && suite.isGraded)
        std::ranges::transform(puzzles, puzzles.begin(), withBlankInFirstThreeCells);
    return puzzles;
}

bool isHard(const Grid& puzzle, Duration timeLimit) {
    const int size = puzzle.board().size();
    const int mostBlanksOfEasyPuzzle = 5 * (size + 1);
    // Even a solver in Python that copies its board for each call is several times faster. A
    // placement takes longer on a board with more cells.
    const double slowestPlacementsPerSecond = 500.0 * 81 / (size * size);
    const int blanks = puzzle.blanks().size();
    if (blanks > mostBlanksOfEasyPuzzle)
        return true;
    const auto limit =
        static_cast<StepCount>(blanks + slowestPlacementsPerSecond * timeLimit.count());
    const Arrangement::Order reversed = Arrangement::reversed(size);
    const std::array directions{puzzle, Arrangement{.digits = reversed}(puzzle),
                                Arrangement{.transposes = true}(puzzle),
                                Arrangement{.rows = reversed, .columns = reversed}(puzzle)};
    return std::ranges::any_of(directions, [&](const Grid& grid) {
        return Trial::run(grid, Strategy::Sequential, limit).outcome == Outcome::Searching;
    });
}

} // namespace lowbit
