#pragma once

#include "app/cli/input.h"
#include "core/engine/engine.h"

namespace lowbit::cli {

/// Large enough that few lanes idle at a batch's end, and small enough to stay in the cache.
inline constexpr std::size_t engineBatchSize = 2048;

/// The engine's answer for each record. That of an unreadable one means nothing.
inline std::vector<Answer> answersFor(const Batch& batch, SolutionCount limit) {
    static const Grid unsolvable({1, 1});
    std::vector<Grid> puzzles;
    puzzles.reserve(batch.records.size());
    for (const Record& record : batch.records)
        puzzles.push_back(record.error ? unsolvable : record.puzzle.position.clues);

    constexpr SolutionCount worthSplitting = 1000;
    if (limit < worthSplitting)
        return solveAll(puzzles, {limit});
    std::vector<Answer> answers = solveAll(puzzles, {worthSplitting});
    for (std::size_t index = 0; index < answers.size(); ++index)
        if (answers[index].count == worthSplitting)
            answers[index].count = countSolutions(puzzles[index], {limit});
    return answers;
}

} // namespace lowbit::cli
