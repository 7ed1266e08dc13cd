#include "app/cli/answers.h"
#include "app/cli/pipeline.h"
#include "core/diagnosis/sukaku.h"
#include "core/search/walker.h"

namespace lowbit::cli {
namespace {

std::vector<Answer> searchEach(const Batch& batch, StrategyId strategy) {
    std::vector<Answer> answers;
    for (const Record& record : batch.records) {
        if (record.layout == Layout::Sukaku) { // The strategies start from clues alone.
            answers.push_back(solveSukaku(record.puzzle.position, record.error ? 0 : 1));
            continue;
        }
        Walker search(record.puzzle.position.clues, strategy);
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
            fast ? answersFor(batch, 1) : searchEach(batch, strategyTable.at(choice).id);
        reply.text.reserve(std::ssize(answers) * 82);
        for (std::size_t index = 0; index < answers.size(); ++index) {
            const Record& record = batch.records[index];
            const Layout layout =
                format.value_or(record.layout == Layout::Matrix ? Layout::Matrix : Layout::Line);
            if (layout != Layout::Line && (index > 0 || !batch.startsOutput))
                reply.text += separatorFor(layout);
            if (record.error) {
                reply.text += "unreadable\n";
            } else if (answers[index].count == 0) {
                reply.text += "no solution\n";
                reply.status = std::max(reply.status, Status::Negative);
            } else {
                append(reply.text, answers[index].solution, layout);
            }
        }
    };
    return runBatches(arguments, {arguments.threads(), fast ? engineBatchSize : 16}, handler);
}

} // namespace

Command solveCommand() {
    return {"solve",
            "Print a solution of each puzzle, or \"no solution\".",
            {strategyOption("fast"), formatOption(), threadsOption()},
            solve};
}

} // namespace lowbit::cli
