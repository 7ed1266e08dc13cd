#include "core/engine/engine.h"

#include "core/engine/band_count.h"
#include "core/engine/paths.h"

#include <algorithm>
#include <cstdlib>

namespace lowbit {
namespace {

void run(const lanes::Task& task) {
    if (task.options->limit == 0)
        return;
    auto* solver = &lanes::solvePortable;
#ifdef __x86_64__
    // AVX-512 lowers the clock, which one puzzle in one lane cannot make up for.
    const VectorPath path = task.options->path;
    const bool fillsLanes = task.puzzles.size() > 1 || task.goal == lanes::Goal::SharedCount;
    if (path != VectorPath::Portable128 && path <= availablePaths().back())
        solver = path == VectorPath::Avx512 && fillsLanes ? &lanes::solveAvx512 : &lanes::solveAvx2;
#endif
    solver(task);
}

SolutionCount countInLanes(const Grid& puzzle, const SolveOptions& options) {
    Answer answer;
    run({{&puzzle, 1}, {&answer, 1}, &options, lanes::Goal::SharedCount});
    return answer.count;
}

} // namespace

std::vector<VectorPath> availablePaths() {
    std::vector paths{VectorPath::Portable128};
#ifdef __x86_64__
    if (__builtin_cpu_supports("avx2"))
        paths.push_back(VectorPath::Avx2);
    if (__builtin_cpu_supports("avx512bw"))
        paths.push_back(VectorPath::Avx512);
#endif
    return paths;
}

VectorPath bestPath() {
    static const VectorPath best = [] {
        const char* variable = std::getenv("LOWBIT_VECTOR_BITS");
        const std::string_view bits = variable == nullptr ? "" : variable;
        const VectorPath cap = bits == "128"   ? VectorPath::Portable128
                               : bits == "256" ? VectorPath::Avx2
                                               : VectorPath::Avx512;
        return std::min(cap, availablePaths().back());
    }();
    return best;
}

std::vector<Answer> solveAll(std::span<const Grid> puzzles, const SolveOptions& options) {
    std::vector<Answer> answers(puzzles.size());
    run({puzzles, answers, &options});
    return answers;
}

std::vector<SolutionCount> countAll(std::span<const Grid> puzzles, const SolveOptions& options) {
    std::vector<Answer> answers(puzzles.size());
    run({puzzles, answers, &options, lanes::Goal::Counts});
    std::vector<SolutionCount> counts(answers.size());
    std::ranges::transform(answers, counts.begin(), &Answer::count);
    return counts;
}

Answer solve(const Grid& puzzle, SolutionCount limit) {
    return solveAll({&puzzle, 1}, {limit}).front();
}

SolutionCount countSolutions(const Grid& puzzle, const SolveOptions& options) {
    if (options.onSolution || options.limit <= fewSolutions || !isWorthBands(puzzle, options.limit))
        return countInLanes(puzzle, options);
    if (const SolutionCount count =
            countInLanes(puzzle, {fewSolutions, options.path, options.cancelled});
        count < fewSolutions)
        return count;
    SolutionCount count = 0;
    countByBands(puzzle, [&](SolutionCount more) {
        count += std::min(more, options.limit - count);
        return count < options.limit && !options.cancelled();
    });
    return count;
}

CellSet redundantClues(const Grid& puzzle) {
    std::vector<Grid> trials;
    for (const Cell cell : puzzle.filled())
        trials.push_back(puzzle.with(cell, std::nullopt));
    CellSet redundant;
    CellSet clues = puzzle.filled();
    for (const Answer& answer : solveAll(trials, {2})) {
        if (answer.count == 1)
            redundant.insert(clues.first());
        ++clues;
    }
    return redundant;
}

} // namespace lowbit
