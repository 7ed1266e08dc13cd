#include "core/engine/engine.h"

#include "core/engine/paths.h"

#include <algorithm>
#include <cstdlib>

namespace lowbit {
namespace {

/// Splits a puzzle into about this many or more, whose solutions together are its own.
std::vector<Grid> partsOf(const Grid& puzzle, std::size_t wanted) {
    std::vector<Grid> parts{puzzle};
    for (CellSet blanks = puzzle.blanks();
         !blanks.empty() && !parts.empty() && parts.size() < wanted; ++blanks) {
        std::vector<Grid> finer;
        for (const Grid& part : parts)
            for (const Digit digit : part.candidates(blanks.first()))
                finer.push_back(part.with(blanks.first(), digit));
        parts = std::move(finer);
    }
    return parts;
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
    if (options.limit == 0)
        return answers;
    auto* run = &lanes::solvePortable;
#ifdef __x86_64__
    // AVX-512 lowers the clock, which one puzzle in one lane cannot make up for.
    if (options.path != VectorPath::Portable128 && options.path <= availablePaths().back())
        run = options.path == VectorPath::Avx512 && puzzles.size() > 1 ? &lanes::solveAvx512
                                                                       : &lanes::solveAvx2;
#endif
    run(puzzles, answers, options);
    return answers;
}

Answer solve(const Grid& puzzle, SolutionCount limit) {
    return solveAll({&puzzle, 1}, {limit}).front();
}

SolutionCount countSolutions(const Grid& puzzle, const SolveOptions& options) {
    SolutionCount count = 0;
    SolveOptions shared = options;
    shared.cancelled = [&] { return count == options.limit || options.cancelled(); };
    shared.onSolution = [&](std::size_t, const Grid& solution) {
        if (count == options.limit)
            return;
        ++count;
        if (options.onSolution)
            options.onSolution(0, solution);
    };
    solveAll(partsOf(puzzle, 1000), shared);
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
