#include "core/logic/logic.h"

#include "core/logic/step_finder.h"

namespace lowbit {
namespace {

/// Returns whether the steps led to a full grid.
template <typename Visit>
bool walk(StepFinder finder, const Effort& effort, Visit visit) {
    while (!finder.candidates().open().empty() && !effort.cancelled()) {
        std::optional<Deduction> step = finder.advance();
        if (!step)
            break;
        visit(std::move(*step));
    }
    return finder.candidates().open().empty();
}

std::optional<Grade> grade(const Givens& puzzle, const Effort& effort, StepFinder::View view) {
    std::optional<Grade> hardest;
    const bool solved = walk({Candidates(Position::startOf(puzzle), true), effort, view}, effort,
                             [&](const Deduction& step) {
                                 if (!hardest || step.rating > hardest->rating)
                                     hardest = {step.rating, step.technique};
                             });
    return solved ? hardest : std::nullopt;
}

} // namespace

std::optional<Deduction> easiestDeduction(const Candidates& candidates,
                                          std::optional<Technique> only, const Effort& effort) {
    return StepFinder(candidates, effort).easiest(only);
}

std::vector<Deduction> allDeductions(const Candidates& candidates, std::optional<Technique> only,
                                     const Effort& effort) {
    StepFinder finder(candidates, effort);
    const Rating lastResorts = rowOf(Technique::Nishio).search.rating;
    std::vector<Deduction> steps = only ? std::vector<Deduction>{} : finder.all({}, lastResorts);
    return steps.empty() ? finder.all(only, noCeiling) : steps;
}

Path pathFrom(const Candidates& candidates, const Effort& effort) {
    Path path;
    path.solved = walk({candidates, effort}, effort,
                       [&](Deduction&& step) { path.steps.push_back(std::move(step)); });
    return path;
}

std::optional<Grade> gradeOf(const Givens& puzzle, const Effort& effort) {
    return grade(puzzle, effort, StepFinder::View::Canonical);
}

std::optional<Grade> gradeInReadingOrder(const Grid& puzzle, const Effort& effort) {
    return grade(puzzle, effort, StepFinder::View::AsGiven);
}

} // namespace lowbit
