#include "app/cli/answers.h"

#include "core/diagnosis/answer.h"
#include "core/engine/band_count.h"

#include <QDeadlineTimer>

#include <mutex>
#include <thread>

namespace lowbit::cli {
namespace {

/// Each thread needs tables of its own. So others join in only once the count has proved long, and
/// on one count at a time.
SolutionCount countTogether(const Grid& puzzle, SolutionCount limit, unsigned threads) {
    std::atomic<SolutionCount> missing = limit;
    const CountListener tally = [&](SolutionCount more) {
        SolutionCount before = missing;
        while (more > 0 &&
               !missing.compare_exchange_weak(before, before - std::min(more, before))) {
        }
        return before > more;
    };

    static std::mutex beingHelped;
    std::unique_lock help(beingHelped, std::defer_lock);
    const QDeadlineTimer alone(std::chrono::milliseconds(50));
    PartsTaken taken = 0;
    std::vector<std::thread> helpers;
    const CountListener tallyAndCallForHelp = [&](SolutionCount more) {
        if (!tally(more))
            return false;
        if (!help.owns_lock() && alone.hasExpired() && help.try_lock())
            while (helpers.size() + 1 < std::min(threads, std::thread::hardware_concurrency()))
                helpers.emplace_back([&] { countByBands(puzzle, tally, taken); });
        return true;
    };
    countByBands(puzzle, tallyAndCallForHelp, taken);
    for (std::thread& helper : helpers)
        helper.join();
    return limit - missing;
}

bool isSukaku(const Batch& batch, std::size_t index) {
    return batch.lines.empty() && !batch.isUnreadable(index) &&
           batch.records[index].puzzle.position.isSukaku();
}

/// Where a record has no clues to go by, two that clash stand in.
std::vector<Grid> cluesOf(const Batch& batch) {
    std::vector<Grid> puzzles = batch.lines;
    for (const Record& record : batch.records)
        puzzles.push_back(record.error || record.puzzle.position.isSukaku()
                              ? Grid({1, 1})
                              : record.puzzle.position.clues);
    return puzzles;
}

} // namespace

std::vector<Answer> solutionsFor(const Batch& batch) {
    std::vector<Answer> answers = solveAll(cluesOf(batch));
    for (std::size_t index = 0; index < answers.size(); ++index)
        if (isSukaku(batch, index))
            answers[index] = answerOf(batch.records[index].puzzle.position.givens());
    return answers;
}

std::vector<SolutionCount> countsFor(const Batch& batch, SolutionCount limit, unsigned threads) {
    const std::vector<Grid> puzzles = cluesOf(batch);
    std::vector<SolutionCount> counts = countAll(puzzles, {std::min(limit, fewSolutions)});
    for (std::size_t index = 0; SolutionCount & count : counts) {
        const Grid& puzzle = puzzles[index];
        if (isSukaku(batch, index))
            count = answerOf(batch.records[index].puzzle.position.givens(), {limit}).count;
        else if (count == fewSolutions && count < limit)
            count = isWorthBands(puzzle, limit) ? countTogether(puzzle, limit, threads)
                                                : countSolutions(puzzle, {limit});
        ++index;
    }
    return counts;
}

} // namespace lowbit::cli
