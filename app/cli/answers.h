#pragma once

#include "app/cli/input.h"
#include "core/diagnosis/sukaku.h"

namespace lowbit::cli {

/// Large enough that few lanes idle at a batch's end, and small enough to stay in the cache.
inline constexpr std::size_t engineBatchSize = 2048;

/// The engine's answer for each record. That of an unreadable one means nothing.
inline std::vector<Answer> answersFor(const Batch& batch, SolutionCount limit) {
    static const Grid unsolvable({1, 1});
    std::vector<Grid> puzzles;
    puzzles.reserve(batch.records.size());
    for (const Record& record : batch.records)
        puzzles.push_back(record.error || record.layout == Layout::Sukaku
                              ? unsolvable
                              : record.puzzle.position.clues);

    constexpr SolutionCount worthSplitting = 1000;
    std::vector<Answer> answers = solveAll(puzzles, {std::min(limit, worthSplitting)});
    for (std::size_t index = 0; index < answers.size(); ++index) {
        if (const Record& record = batch.records[index];
            record.layout == Layout::Sukaku && !record.error)
            answers[index] = solveSukaku(record.puzzle.position, limit);
        else if (answers[index].count == worthSplitting)
            answers[index].count = countSolutions(puzzles[index], {limit});
    }
    return answers;
}

} // namespace lowbit::cli
