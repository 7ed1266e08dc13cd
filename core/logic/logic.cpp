#include "core/logic/logic.h"

#include "core/logic/step_finder.h"

namespace lowbit {
namespace {

/// Returns whether the steps led to a full grid.
template <typename Visit>
bool walk(StepFinder finder, const LogicOptions& options, Visit visit) {
    while (!finder.candidates().open().empty() && !options.cancelled()) {
        std::optional<Deduction> step = finder.advance();
        if (!step)
            break;
        visit(std::move(*step));
    }
    return finder.candidates().open().empty();
}

std::optional<Grade> grade(const Givens& puzzle, const LogicOptions& options,
                           StepFinder::View view) {
    std::optional<Grade> hardest;
    const bool solved = walk({Candidates(Position::startOf(puzzle), true), options, view}, options,
                             [&](const Deduction& step) {
                                 if (!hardest || step.rating > hardest->rating)
                                     hardest = {step.rating, step.technique};
                             });
    return solved ? hardest : std::nullopt;
}

} // namespace

std::optional<Deduction> easiestDeduction(const Candidates& candidates,
                                          std::optional<Technique> only,
                                          const LogicOptions& options) {
    return StepFinder(candidates, options).easiest(only);
}

std::vector<Deduction> allDeductions(const Candidates& candidates, std::optional<Technique> only,
                                     const LogicOptions& options) {
    StepFinder finder(candidates, options);
    const Rating lastResorts = rowOf(Technique::Nishio).search.rating;
    std::vector<Deduction> steps = only ? std::vector<Deduction>{} : finder.all({}, lastResorts);
    return steps.empty() ? finder.all(only, noCeiling) : steps;
}

Path pathFrom(const Candidates& candidates, const LogicOptions& options) {
    Path path;
    path.solved = walk({candidates, options}, options,
                       [&](Deduction&& step) { path.steps.push_back(std::move(step)); });
    return path;
}

std::optional<Grade> gradeOf(const Givens& puzzle, const LogicOptions& options) {
    return grade(puzzle, options, StepFinder::View::Canonical);
}

std::optional<Grade> gradeInReadingOrder(const Grid& puzzle, const LogicOptions& options) {
    return grade(puzzle, options, StepFinder::View::AsGiven);
}

} // namespace lowbit
