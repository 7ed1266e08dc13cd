#include "core/logic/logic.h"

#include "core/logic/basic_solver.h"
#include "core/logic/logic_solver.h"

namespace lowbit {
namespace {

using classic::LogicSolver;

std::optional<Grade> grade(const Givens& puzzle, const LogicOptions& options,
                           LogicSolver::View view) {
    if (!puzzle.board().isClassic())
        return std::nullopt;
    LogicSolver solver(classic::Candidates(Position::startOf(puzzle), true), options, view);
    std::optional<Grade> hardest;
    for (; !solver.candidates().emptyCells().empty(); solver.skipEasySingles()) {
        const std::optional<Deduction> next = options.cancelled() ? std::nullopt : solver.advance();
        if (!next)
            return std::nullopt;
        if (!hardest || next->rating > hardest->rating)
            hardest = {next->rating, next->technique};
    }
    return hardest;
}

} // namespace

std::optional<Deduction> easiestDeduction(const Candidates& candidates,
                                          std::optional<Technique> only,
                                          const LogicOptions& options) {
    if (candidates.board().isClassic())
        return LogicSolver(classic::Candidates(candidates), options).easiest(only);
    std::vector<Deduction> found =
        basicDeductions(candidates, DeductionCollector::Keep::Easiest, only, options);
    return found.empty() ? std::nullopt : std::optional(std::move(found.front()));
}

std::vector<Deduction> allDeductions(const Candidates& candidates, std::optional<Technique> only,
                                     const LogicOptions& options) {
    if (!candidates.board().isClassic())
        return basicDeductions(candidates, DeductionCollector::Keep::All, only, options);
    LogicSolver solver{classic::Candidates(candidates), options};
    const Rating belowNishio = rowOf(Technique::Nishio).lowestRating();
    std::vector<Deduction> steps = only ? std::vector<Deduction>{} : solver.all({}, belowNishio);
    return steps.empty() ? solver.all(only, noCeiling) : steps;
}

Path pathFrom(const Candidates& candidates, const LogicOptions& options) {
    Path path;
    if (candidates.board().isClassic()) {
        LogicSolver solver{classic::Candidates(candidates), options};
        while (!solver.candidates().emptyCells().empty() && !options.cancelled()) {
            std::optional<Deduction> next = solver.advance();
            if (!next)
                break;
            path.steps.push_back(std::move(*next));
        }
        path.solved = solver.candidates().emptyCells().empty();
        return path;
    }
    Candidates now = candidates;
    while (const auto next =
               options.cancelled() ? std::nullopt : easiestDeduction(now, {}, options)) {
        now.apply(*next);
        path.steps.push_back(*next);
    }
    path.solved = now.emptyCells().empty();
    return path;
}

std::optional<Grade> gradeOf(const Givens& puzzle, const LogicOptions& options) {
    return grade(puzzle, options, LogicSolver::View::Canonical);
}

std::optional<Grade> gradeInReadingOrder(const Grid& puzzle, const LogicOptions& options) {
    return grade(puzzle, options, LogicSolver::View::AsGiven);
}

} // namespace lowbit
