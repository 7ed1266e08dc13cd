#include "app/cli/pipeline.h"
#include "app/cli/steps.h"
#include "core/logic/logic.h"

namespace lowbit::cli {
namespace {

Status explain(const Arguments& arguments) {
    const bool json = arguments.has("json");
    const auto handler = [json](const Record& record, Reply& reply) {
        const Position start{record.puzzle.position.clues};
        const Review review = reviewOf(start);
        const Path path = review.isSound() ? pathFrom(Candidates(start, review.narrowed)) : Path{};
        reply.text += stepsReport(start, review, path.steps, json);
        if (!json && !path.solved && !path.steps.empty())
            reply.text += review.narrowed
                              ? "Logic runs out here. lowbit-cli solve can finish it by search.\n"
                              : "Logic runs out here: the puzzle has several solutions.\n";
    };
    return runBatches(arguments, {arguments.threads(), 8}, eachRecord(handler));
}

} // namespace

Command explainCommand() {
    return {"explain",
            "Print every step of logic from the clues to the solution.",
            {jsonOption(), threadsOption()},
            explain};
}

} // namespace lowbit::cli
