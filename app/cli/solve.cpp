#include "app/cli/answers.h"
#include "app/cli/pipeline.h"
#include "core/search/search.h"

namespace lowbit::cli {
namespace {

std::vector<Answer> searchEach(const Batch& batch, Strategy strategy) {
    std::vector<Answer> answers;
    for (const Record& record : batch.records) {
        Search search(record.puzzle.position.givens(), strategy);
        search.runTo(record.error ? 0 : endlessSteps);
        answers.push_back({search.outcome() == Outcome::Solved ? 1U : 0U, search.grid()});
    }
    return answers;
}

Status solve(const Arguments& arguments) {
    const std::size_t choice = arguments.choice("strategy", strategyNames() << "fast");
    const bool fast = choice == strategyTable.size();
    const std::optional<Layout> format = arguments.layout();
    const auto handler = [&](const Batch& batch, Reply& reply) {
        const std::vector<Answer> answers =
            fast ? solutionsFor(batch) : searchEach(batch, strategyTable.at(choice).id);
        reply.text.reserve(std::ssize(answers) * 82);
        for (std::size_t index = 0; index < answers.size(); ++index) {
            const Layout layout = format.value_or(
                batch.layoutOf(index) == Layout::Matrix ? Layout::Matrix : Layout::Line);
            if (layout != Layout::Line && (index > 0 || !batch.startsOutput))
                reply.text += separatorFor(layout);
            if (batch.isUnreadable(index)) {
                reply.text += "unreadable\n";
            } else if (answers[index].count == 0) {
                reply.text += "no solution\n";
                reply.status = std::max(reply.status, Status::Negative);
            } else {
                append(reply.text, answers[index].solution, layout);
            }
        }
    };
    return runBatches(arguments,
                      fast ? Workload{arguments.threads(), engineBatchSize, Wanted::BareClues}
                           : Workload{arguments.threads(), 16},
                      handler);
}

} // namespace

Command solveCommand() {
    return {"solve",
            "Print a solution of each puzzle, or \"no solution\".",
            {strategyOption("fast"), formatOption(), threadsOption()},
            solve};
}

} // namespace lowbit::cli
