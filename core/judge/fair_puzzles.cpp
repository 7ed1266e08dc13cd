#include "core/judge/fair_puzzles.h"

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

Grid withDigitsReversed(Grid grid) {
    for (const Cell cell : grid.filled())
        grid.set(cell, Digit(10 - grid.digitAt(cell).value()));
    return grid;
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
    constexpr int mostBlanksOfEasyPuzzle = 50;
    // Even a solver in Python that copies its board for each call is several times faster.
    constexpr double slowestPlacementsPerSecond = 500;
    const int blanks = puzzle.blanks().size();
    if (blanks > mostBlanksOfEasyPuzzle)
        return true;
    const auto limit =
        static_cast<StepCount>(blanks + slowestPlacementsPerSecond * timeLimit.count());
    const std::array directions{
        puzzle, withDigitsReversed(puzzle),
        rearranged(puzzle, [](Cell cell) { return Cell(cell.column(), cell.row()); }),
        rearranged(puzzle, [](Cell cell) { return Cell(8 - cell.row(), 8 - cell.column()); })};
    return std::ranges::any_of(directions, [&](const Grid& grid) {
        return Trial::run(grid, Strategy::Sequential, limit).outcome == Outcome::Searching;
    });
}

} // namespace lowbit
