#include "app/cli/answers.h"

namespace lowbit::cli {
namespace {

/// This puzzle replaces an unreadable record, so that answer number n still belongs to record
/// number n. It has two clashing clues, so the engine rejects it at once.
constexpr classic::Grid unsolvable({1, 1});

std::vector<Givens> givensOf(const std::vector<Record>& records) {
    std::vector<Givens> puzzles;
    puzzles.reserve(records.size());
    for (const Record& record : records)
        puzzles.push_back(record.error ? Givens(unsolvable) : record.puzzle.position.givens());
    return puzzles;
}

/// Returns the clues of the records, or nothing if one of them is a Sukaku or is not classic.
std::optional<std::vector<classic::Grid>> classicCluesOf(const std::vector<Record>& records) {
    std::vector<classic::Grid> puzzles;
    puzzles.reserve(records.size());
    for (const Record& record : records) {
        const Position& position = record.puzzle.position;
        const auto clues = record.error ? unsolvable : classic::Grid::from(position.clues);
        if (!clues || position.isSukaku())
            return std::nullopt;
        puzzles.push_back(*clues);
    }
    return puzzles;
}

} // namespace

Answers solutionsFor(const Batch& batch) {
    if (!batch.lines.empty())
        return classic::solveAll(batch.lines);
    if (const auto clues = classicCluesOf(batch.records))
        return classic::solveAll(*clues);
    return answersOf(givensOf(batch.records));
}

std::vector<SolutionCount> countsFor(const Batch& batch, const SolveOptions& options) {
    if (!batch.lines.empty())
        return classic::countAll(batch.lines, options);
    if (const auto clues = classicCluesOf(batch.records))
        return classic::countAll(*clues, options);
    return countsOf(givensOf(batch.records), options);
}

} // namespace lowbit::cli
