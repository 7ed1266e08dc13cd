#include "core/engine/vector_engine.h"

#include "core/engine/band_count.h"
#include "core/engine/paths.h"

#include <algorithm>
#include <cassert>

namespace lowbit::classic {
namespace {

/// Runs the task with the widest vector instructions that suit it, and that the options and the
/// processor allow. The code for each vector width is called a "path".
void run(const lanes::Task& task) {
    assert(task.answers.size() == task.puzzles.size());
    if (task.options->limit == 0)
        return;
    auto* solver = &lanes::solvePortable;
#ifdef __x86_64__
    // AVX-512 works on 32 grids at once, one in each "lane", but it slows the processor's clock. So
    // it is used only if there is more than one grid to work on.
    const VectorPath path = task.options->path;
    const bool fillsLanes = task.puzzles.size() > 1 || task.goal == lanes::Goal::SharedCount;
    if (path != VectorPath::Portable128 && path <= availablePaths().back())
        solver = path == VectorPath::Avx512 && fillsLanes ? &lanes::solveAvx512 : &lanes::solveAvx2;
#endif
    solver(task);
}

/// Counts by finding the solutions one by one. All lanes of the vectors (see vector_engine.h) work
/// on different guesses of the same puzzle.
SolutionCount countInLanes(const Grid& puzzle, const SolveOptions& options) {
    Answer answer;
    run({{&puzzle, 1}, {&answer, 1}, &options, lanes::Goal::SharedCount});
    return answer.count;
}

/// Returns the options for the first try at a count. Most puzzles have few solutions, so this try
/// stops at `fewSolutions`, unless the caller wants to see every solution.
SolveOptions firstTryOf(SolveOptions options) {
    if (!options.onSolution)
        options.limit = std::min(options.limit, fewSolutions);
    return options;
}

/// Returns the full count, given the result of the first try. If that try was cut short by its
/// lower limit, the puzzle is counted again by countInLanes() or by the method in band_count.h,
/// whichever is likely to be faster.
SolutionCount finishCount(const Grid& puzzle, SolutionCount firstTry, const SolveOptions& options) {
    if (options.onSolution || firstTry < fewSolutions || firstTry == options.limit ||
        options.cancelled())
        return firstTry;
    return isWorthBands(puzzle, options.limit) ? countByBandsInParallel(puzzle, options)
                                               : countInLanes(puzzle, options);
}

} // namespace

std::vector<Answer> solveAll(std::span<const Grid> puzzles, const SolveOptions& options) {
    std::vector<Answer> answers(puzzles.size());
    run({puzzles, answers, &options});
    return answers;
}

std::vector<SolutionCount> countAll(std::span<const Grid> puzzles, const SolveOptions& options) {
    std::vector<Answer> answers(puzzles.size());
    const SolveOptions firstTry = firstTryOf(options);
    run({puzzles, answers, &firstTry, lanes::Goal::Counts});
    std::vector<SolutionCount> counts(answers.size());
    for (std::size_t index = 0; index < counts.size(); ++index)
        counts[index] = finishCount(puzzles[index], answers[index].count, options);
    return counts;
}

SolutionCount countSolutions(const Grid& puzzle, const SolveOptions& options) {
    // If counting by bands cannot be faster at this limit, find the solutions one by one at once. A
    // first try with a lower limit would be wasted.
    if (options.limit <= fewSolutions || !isWorthBands(puzzle, options.limit))
        return countInLanes(puzzle, options);
    return finishCount(puzzle, countInLanes(puzzle, firstTryOf(options)), options);
}

} // namespace lowbit::classic
