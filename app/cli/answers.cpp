#include "app/cli/answers.h"

#include "core/diagnosis/sukaku.h"
#include "core/engine/band_count.h"

#include <atomic>
#include <thread>

namespace lowbit::cli {
namespace {

SolutionCount countTogether(const Grid& puzzle, SolutionCount limit, unsigned threads) {
    std::atomic<SolutionCount> missing = limit;
    const CountListener listener = [&](SolutionCount more) {
        SolutionCount before = missing;
        while (more > 0 &&
               !missing.compare_exchange_weak(before, before - std::min(more, before))) {
        }
        return before > more;
    };
    std::vector<std::thread> helpers;
    for (unsigned index = 1; index < threads; ++index)
        helpers.emplace_back([&, index] { countByBands(puzzle, listener, {index, threads}); });
    countByBands(puzzle, listener, {0, threads});
    for (std::thread& helper : helpers)
        helper.join();
    return limit - missing;
}

bool isSukaku(const Batch& batch, std::size_t index) {
    return batch.layoutOf(index) == Layout::Sukaku && !batch.isUnreadable(index);
}

/// Where a record has no clues to go by, two that clash stand in.
std::vector<Grid> cluesOf(const Batch& batch) {
    std::vector<Grid> puzzles = batch.lines;
    for (const Record& record : batch.records)
        puzzles.push_back(record.error || record.layout == Layout::Sukaku
                              ? Grid({1, 1})
                              : record.puzzle.position.clues);
    return puzzles;
}

} // namespace

std::vector<Answer> solutionsFor(const Batch& batch) {
    std::vector<Answer> answers = solveAll(cluesOf(batch));
    for (std::size_t index = 0; index < answers.size(); ++index)
        if (isSukaku(batch, index))
            answers[index] = solveSukaku(batch.records[index].puzzle.position, 1);
    return answers;
}

std::vector<SolutionCount> countsFor(const Batch& batch, SolutionCount limit, unsigned threads) {
    // Each thread has tables of its own, which a short count would not repay.
    constexpr SolutionCount worthThreads = 1'000'000;
    const unsigned sharers = batch.size() < 100 && limit > worthThreads ? threads : 1;
    const std::vector<Grid> puzzles = cluesOf(batch);
    std::vector<SolutionCount> counts = countAll(puzzles, {std::min(limit, fewSolutions)});
    for (std::size_t index = 0; SolutionCount & count : counts) {
        const Grid& puzzle = puzzles[index];
        if (isSukaku(batch, index))
            count = solveSukaku(batch.records[index].puzzle.position, limit).count;
        else if (count == fewSolutions && count < limit)
            count = isWorthBands(puzzle, limit) ? countTogether(puzzle, limit, sharers)
                                                : countSolutions(puzzle, {limit});
        ++index;
    }
    return counts;
}

} // namespace lowbit::cli
