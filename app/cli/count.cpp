#include "app/cli/answers.h"
#include "app/cli/pipeline.h"

namespace lowbit::cli {
namespace {

Status count(const Arguments& arguments) {
    const SolutionCount limit = arguments.number("limit", 1);
    const auto handler = [limit, threads = std::min(arguments.threads(), mostThreads)](
                             const Batch& batch, Reply& reply) {
        const std::vector<SolutionCount> counts = countsFor(batch, limit, threads);
        for (std::size_t index = 0; index < counts.size(); ++index)
            reply.text
                .append(batch.isUnreadable(index) ? "unreadable" : std::to_string(counts[index]))
                .append('\n');
    };
    return runBatches(arguments, {arguments.threads(), engineBatchSize, Wanted::BareClues},
                      handler);
}

} // namespace

Command countCommand() {
    return {"count",
            "Print each puzzle's number of solutions, up to a limit.",
            {{"limit", "Where to stop counting (default: 2).", "N", "2"}, threadsOption()},
            count};
}

} // namespace lowbit::cli
