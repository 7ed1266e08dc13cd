#include "core/diagnosis/trials.h"

namespace lowbit {

Trials::Trials(const Board& board, std::int64_t ticks, const Cancelled& cancelled)
    : isClassic_(board.isClassic()), ticksPerGrid_(isClassic_ ? WorkBudget::unlimited : ticks / 20),
      budget_(isClassic_ ? WorkBudget::unlimited : ticks, cancelled) {}

std::optional<SolutionCount> Trials::count(const Grid& grid, SolutionCount limit) {
    WorkBudget budget(ticksPerGrid_, budget_.cancelled());
    const Cancelled cancelled = budget.cancelled();
    const SolutionCount found =
        cancelled() ? 0 : answerOf(grid, {.limit = limit, .cancelled = cancelled}).count;
    isComplete_ = isComplete_ && !budget.hasStopped();
    return budget.hasStopped() ? std::nullopt : std::optional(found);
}

std::vector<bool> Trials::areUnique(std::span<const Grid> grids) {
    std::vector<bool> unique;
    if (isClassic_) { // The vector engine is much faster with a whole batch.
        for (const Answer& answer : solveAll(grids, {.limit = 2, .cancelled = budget_.cancelled()}))
            unique.push_back(answer.count == 1 && !hasStopped());
        isComplete_ = isComplete_ && !hasStopped();
        return unique;
    }
    for (const Grid& grid : grids)
        unique.push_back(count(grid, 2) == 1U);
    return unique;
}

int Trials::countRedundantClues(const Grid& puzzle, int most) {
    if (isClassic_)
        return std::min(redundantClues(puzzle, budget_.cancelled()).size(), most);
    int found = 0;
    for (const Cell cell : puzzle.filled())
        if (found < most && count(puzzle.with(cell, std::nullopt), 2) == 1U)
            ++found;
    return found;
}

} // namespace lowbit
