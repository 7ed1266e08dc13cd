#include "app/cli/answers.h"

#include "core/engine/engine.h"

namespace lowbit::cli {
namespace {

/// Returns the puzzle of each record. An unreadable record is replaced by a puzzle with two
/// clashing clues, which the engine rejects at once. In this way, answer number n still belongs to
/// record number n.
std::vector<Givens> givensOf(const std::vector<Record>& records) {
    std::vector<Givens> puzzles;
    puzzles.reserve(records.size());
    for (const Record& record : records)
        puzzles.push_back(record.error ? Givens(classic::Grid({1, 1})) : record.puzzle.position.givens());
    return puzzles;
}

} // namespace

std::vector<Answer> solutionsFor(const Batch& batch) {
    return batch.lines.empty() ? answersOf(givensOf(batch.records)) : solveAll(batch.lines);
}

std::vector<SolutionCount> countsFor(const Batch& batch, const SolveOptions& options) {
    return batch.lines.empty() ? countsOf(givensOf(batch.records), options)
                               : countAll(batch.lines, options);
}

} // namespace lowbit::cli
