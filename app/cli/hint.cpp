#include "app/cli/pipeline.h"
#include "app/cli/steps.h"
#include "core/logic/logic.h"

namespace lowbit::cli {
namespace {

Status hint(const Arguments& arguments) {
    const std::optional<Technique> only = arguments.technique();
    const bool all = arguments.has("all");
    const StepStyle style = stepStyleOf(arguments);
    const auto handler = [&](const Record& record, Reply& reply) {
        const Position& position = record.puzzle.position;
        const Review review = reviewOf(position);
        const Candidates candidates(position, review.hasOneSolution);
        std::vector<Deduction> steps;
        if (review.isSound() && all)
            steps = allDeductions(candidates, only);
        else if (auto step = review.isSound() ? easiestDeduction(candidates, only) : std::nullopt)
            steps.push_back(std::move(*step));
        reply.text += stepsReport(position, review, steps,
                                  only ? Sought::OneTechnique : Sought::NextStep, style);
    };
    return runBatches(arguments, {arguments.threads(), 8, Wanted::Everything}, eachRecord(handler));
}

} // namespace

Command hintCommand() {
    return {"hint",
            "Print the easiest next step from the position, marks included.",
            {{"all", "Print every step that is available."},
             {"technique", "Look only for this technique, such as x-wing.", "NAME"},
             proofsOption(),
             jsonOption(),
             threadsOption()},
            hint};
}

} // namespace lowbit::cli
