#include "app/cli/pipeline.h"
#include "core/search/trial.h"

namespace lowbit::cli {
namespace {

std::string unreadableRow(Strategy strategy) {
    return ',' + std::string(rowOf(strategy).keyword) + ",unreadable,,\n";
}

Status compare(const Arguments& arguments) {
    const std::vector<Strategy> strategies = arguments.strategies();
    const StepCount limit =
        arguments.has("limit") ? arguments.number("limit", 0) : defaultPlacementLimit;
    const auto handler = [&](const Batch& batch, Reply& reply) {
        if (batch.startsOutput && !batch.records.empty())
            reply.text += Trial::csvHeader;
        for (const Record& record : batch.records)
            for (const Strategy strategy : strategies)
                reply.text +=
                    record.error
                        ? unreadableRow(strategy)
                        : Trial::run(record.puzzle.position.givens(), strategy, limit).csvRow();
    };
    return runBatches(arguments, {arguments.threads(), 4}, handler);
}

} // namespace

Command compareCommand() {
    const QString names = strategyNames().join(", ");
    return {
        "compare",
        "Print each strategy's placements and undos on each puzzle, as CSV.",
        {{"strategy",
          "One of " + names + ". Repeat it for several (default: all but arc-consistency).", "S"},
         {"limit", "The most placements for one search (default: 10000000).", "N"},
         threadsOption()},
        compare};
}

} // namespace lowbit::cli
