#include "app/cli/pipeline.h"
#include "app/cli/steps.h"
#include "core/logic/logic.h"

namespace lowbit::cli {
namespace {

Status explain(const Arguments& arguments) {
    const StepStyle style = stepStyleOf(arguments);
    const auto handler = [style](const Record& record, Reply& reply) {
        const Position start = Position::startOf(record.puzzle.position.givens());
        const Review review = reviewOf(start);
        const Path path =
            review.isSound() ? pathFrom(Candidates(start, review.hasOneSolution)) : Path{};
        reply.text += stepsReport(start, review, path.steps, Sought::WholePath, style);
    };
    return runBatches(arguments, {arguments.threads(), 4}, eachRecord(handler));
}

} // namespace

Command explainCommand() {
    return {"explain",
            "Print every step of logic from the clues to the solution.",
            {proofsOption(), jsonOption(), threadsOption()},
            explain};
}

} // namespace lowbit::cli
