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

} // namespace

std::vector<Answer> answersFor(const Batch& batch, SolutionCount limit, unsigned threads) {
    static const Grid unsolvable({1, 1});
    std::vector<Grid> puzzles;
    puzzles.reserve(batch.records.size());
    for (const Record& record : batch.records)
        puzzles.push_back(record.error || record.layout == Layout::Sukaku
                              ? unsolvable
                              : record.puzzle.position.clues);

    // Each thread has tables of its own, which a short count would not repay.
    constexpr SolutionCount worthThreads = 1'000'000;
    const bool sharesCounts = puzzles.size() < 100 && limit > worthThreads;
    std::vector<Answer> answers = solveAll(puzzles, {std::min(limit, fewSolutions)});
    for (std::size_t index = 0; index < answers.size(); ++index) {
        SolutionCount& count = answers[index].count;
        if (const Record& record = batch.records[index];
            record.layout == Layout::Sukaku && !record.error) {
            answers[index] = solveSukaku(record.puzzle.position, limit);
        } else if (count == fewSolutions && count < limit) {
            count = isWorthBands(puzzles[index], limit)
                        ? countTogether(puzzles[index], limit, sharesCounts ? threads : 1)
                        : countSolutions(puzzles[index], {limit});
        }
    }
    return answers;
}

} // namespace lowbit::cli
