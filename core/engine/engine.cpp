#include "core/engine/engine.h"

#include "core/engine/unit_solver.h"
#include "core/engine/vector_engine.h"

namespace lowbit {
namespace {

/// Returns the puzzle as the vector engine takes it, or nothing if that engine cannot solve it.
std::optional<classic::Grid> forVectors(const Grid& puzzle) {
    return classic::Grid::from(puzzle);
}

std::optional<classic::Grid> forVectors(const Givens& puzzle) {
    return puzzle.isSukaku() ? std::nullopt : forVectors(puzzle.clues);
}

/// The puzzles of a batch, divided between the two parts of the engine.
struct DividedBatch {
    /// One grid for each puzzle, so that the indices stay the same. A puzzle for the unit solver is
    /// replaced by a grid with two clashing clues, which the vector engine rejects at once.
    std::vector<classic::Grid> forVectorEngine;
    std::vector<std::size_t> forUnitSolver; ///< The indices of the other puzzles.

    template <typename Puzzle>
    explicit DividedBatch(std::span<const Puzzle> puzzles) {
        constexpr classic::Grid unsolvable({1, 1});
        forVectorEngine.reserve(puzzles.size());
        for (const Puzzle& puzzle : puzzles) {
            const std::optional<classic::Grid> grid = forVectors(puzzle);
            if (!grid)
                forUnitSolver.push_back(forVectorEngine.size());
            forVectorEngine.push_back(grid.value_or(unsolvable));
        }
    }
    bool needsVectorEngine() const { return forUnitSolver.size() < forVectorEngine.size(); }
};

template <typename Puzzle>
std::vector<Answer> answersFor(std::span<const Puzzle> puzzles, const SolveOptions& options) {
    const DividedBatch batch(puzzles);
    std::vector<Answer> answers;
    answers.reserve(puzzles.size());
    if (batch.needsVectorEngine())
        for (const classic::Answer& answer : classic::solveAll(batch.forVectorEngine, options))
            answers.push_back({answer.count, answer.solution});
    answers.resize(puzzles.size());
    for (const std::size_t index : batch.forUnitSolver)
        answers[index] = solveByUnits(puzzles[index], index, options);
    return answers;
}

template <typename Puzzle>
std::vector<SolutionCount> countsFor(std::span<const Puzzle> puzzles, const SolveOptions& options) {
    const DividedBatch batch(puzzles);
    std::vector<SolutionCount> counts = batch.needsVectorEngine()
                                            ? classic::countAll(batch.forVectorEngine, options)
                                            : std::vector<SolutionCount>(puzzles.size());
    for (const std::size_t index : batch.forUnitSolver)
        counts[index] = solveByUnits(puzzles[index], index, options).count;
    return counts;
}

} // namespace

Answer solve(const Givens& puzzle, SolutionCount limit) {
    return answerOf(puzzle, {limit});
}

Answer answerOf(const Givens& puzzle, const SolveOptions& options) {
    if (!puzzle.board().isClassic() || puzzle.isSukaku())
        return solveByUnits(puzzle, 0, options);
    return answersOf({&puzzle, 1}, options).front();
}

std::vector<Answer> solveAll(std::span<const Grid> puzzles, const SolveOptions& options) {
    return answersFor(puzzles, options);
}

std::vector<Answer> answersOf(std::span<const Givens> puzzles, const SolveOptions& options) {
    return answersFor(puzzles, options);
}

std::vector<SolutionCount> countAll(std::span<const Grid> puzzles, const SolveOptions& options) {
    return countsFor(puzzles, options);
}

std::vector<SolutionCount> countsOf(std::span<const Givens> puzzles, const SolveOptions& options) {
    return countsFor(puzzles, options);
}

SolutionCount countSolutions(const Givens& puzzle, const SolveOptions& options) {
    const std::optional<classic::Grid> grid = forVectors(puzzle);
    return grid ? classic::countSolutions(*grid, options) : solveByUnits(puzzle, 0, options).count;
}

CellSet redundantClues(const Grid& puzzle, const Cancelled& cancelled) {
    std::vector<Grid> trials;
    for (const Cell cell : puzzle.filled())
        trials.push_back(puzzle.with(cell, std::nullopt));
    CellSet redundant;
    CellSet clues = puzzle.filled();
    for (const Answer& answer : solveAll(trials, {.limit = 2, .cancelled = cancelled})) {
        if (answer.count == 1)
            redundant.insert(clues.first());
        ++clues;
    }
    return cancelled() ? CellSet{} : redundant;
}

} // namespace lowbit
