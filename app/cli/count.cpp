#include "app/cli/answers.h"
#include "app/cli/pipeline.h"

namespace lowbit::cli {
namespace {

/// Without `--limit`, counts up to this number are exact, and a larger count prints as "1000000+".
constexpr SolutionCount mostCounted = 1'000'000;

Status count(const Arguments& arguments) {
    const bool hasLimit = arguments.has("limit");
    const SolutionCount limit = hasLimit ? arguments.number("limit", 1) : mostCounted + 1;
    const auto textOf = [=](SolutionCount count) {
        return !hasLimit && count > mostCounted ? std::to_string(mostCounted) + '+'
                                                : std::to_string(count);
    };
    const SolveOptions options{.limit = limit,
                               .threads = std::min(arguments.threads(), mostThreads)};
    const auto handler = [&](const Batch& batch, Reply& reply) {
        const std::vector<SolutionCount> counts = countsFor(batch, options);
        for (std::size_t index = 0; index < counts.size(); ++index)
            reply.text.append(batch.isUnreadable(index) ? "unreadable" : textOf(counts[index]))
                .append('\n');
    };
    return runBatches(arguments, {arguments.threads(), engineBatchSize, Wanted::BareClues},
                      handler);
}

} // namespace

Command countCommand() {
    return {"count",
            "Print each puzzle's number of solutions, or 1000000+.",
            {{"limit", "Stop counting at N, and print N if there are more.", "N"}, threadsOption()},
            count};
}

} // namespace lowbit::cli
