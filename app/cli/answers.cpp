#include "app/cli/answers.h"

#include "core/diagnosis/sukaku.h"

#include <atomic>
#include <mutex>
#include <thread>

namespace lowbit::cli {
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

/// Each thread takes a part at a time, and stops once the parts that are done reach the limit.
SolutionCount countTogether(const Grid& puzzle, SolutionCount limit, unsigned threads) {
    constexpr std::size_t partsAThread = 500;
    std::vector<Grid> parts = partsOf(puzzle, partsAThread * threads);
    std::mutex mutex;
    std::atomic<SolutionCount> missing = limit;
    const auto work = [&] {
        for (std::unique_lock lock(mutex); missing > 0 && !parts.empty();) {
            const Grid part = parts.back();
            parts.pop_back();
            lock.unlock();
            const SolutionCount found =
                countSolutions(part, {.limit = missing, .cancelled = [&] { return missing == 0; }});
            lock.lock();
            missing -= std::min<SolutionCount>(found, missing);
        }
    };
    std::vector<std::thread> helpers;
    for (unsigned count = 1; count < threads; ++count)
        helpers.emplace_back(work);
    work();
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

    // A count goes on in every lane once it passes the first of these, and on every core after the
    // second.
    constexpr SolutionCount worthLanes = 1000;
    constexpr SolutionCount worthThreads = 50'000;
    const bool sharesCounts = threads > 1 && puzzles.size() < 100 && limit > worthThreads;
    std::vector<Answer> answers = solveAll(puzzles, {std::min(limit, worthLanes)});
    for (std::size_t index = 0; index < answers.size(); ++index) {
        SolutionCount& count = answers[index].count;
        if (const Record& record = batch.records[index];
            record.layout == Layout::Sukaku && !record.error) {
            answers[index] = solveSukaku(record.puzzle.position, limit);
        } else if (count == worthLanes) {
            count = countSolutions(puzzles[index], {sharesCounts ? worthThreads : limit});
            if (sharesCounts && count == worthThreads)
                count = countTogether(puzzles[index], limit, threads);
        }
    }
    return answers;
}

} // namespace lowbit::cli
