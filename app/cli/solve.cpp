#include "app/cli/answers.h"
#include "app/cli/pipeline.h"
#include "app/cli/rules_note.h"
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

/// The engine stops at a puzzle's first solution, so it does not notice a second one. Checking
/// every puzzle of a large file would be slow, but its first puzzles show which rules it has.
void suggestRules(const Batch& batch, Reply& reply) {
    constexpr std::size_t checkedInAFile = 10;
    for (std::size_t index = 0;
         index < batch.size() && batch.earlierInFile + index < checkedInAFile; ++index) {
        if (batch.isUnreadable(index))
            continue;
        if (const std::optional<Rules> rules = likelyRulesOf(batch.givensOf(index)))
            reply.complaints << QString("%1: note: puzzle %2 %3")
                                    .arg(batch.fileName,
                                         QString::number(batch.earlierInFile + index + 1),
                                         noteOnRules(*rules));
    }
}

/// Whether to answer with bareRows(), as programming contests do for 16 by 16.
bool isAnsweredInRows(const Batch& batch, std::size_t index) {
    if (!batch.lines.empty())
        return false;
    const Record& record = batch.records[index];
    return record.layout != Layout::Line && record.layout != Layout::Matrix &&
           (record.error ? record.error->size : record.puzzle.position.board().size()) != 9;
}

template <typename AnswerType>
void printAnswers(const std::vector<AnswerType>& answers, const Batch& batch,
                  std::optional<Layout> format, Reply& reply) {
    reply.text.reserve(std::ssize(answers) * 82);
    for (std::size_t index = 0; index < answers.size(); ++index) {
        const bool isInRows = !format && isAnsweredInRows(batch, index);
        const Layout layout = format.value_or(
            isInRows || batch.layoutOf(index) == Layout::Matrix ? Layout::Matrix : Layout::Line);
        if (layout != Layout::Line && (index > 0 || !batch.startsOutput))
            reply.text += separatorFor(layout);
        if (batch.isUnreadable(index)) {
            reply.text += "unreadable\n";
        } else if (answers[index].count == 0) {
            reply.text += "no solution\n";
            reply.status = std::max(reply.status, Status::Negative);
        } else if (isInRows) {
            reply.text += bareRows(answers[index].solution);
        } else {
            append(reply.text, answers[index].solution, layout);
        }
    }
}

Status solve(const Arguments& arguments) {
    const std::size_t choice = arguments.choice("strategy", strategyNames() << "fast");
    const bool fast = choice == strategyTable.size();
    const std::optional<Layout> format = arguments.layout();
    const bool suggestsRules = !arguments.has("rules");
    const auto handler = [&](const Batch& batch, Reply& reply) {
        std::visit([&](const auto& answers) { printAnswers(answers, batch, format, reply); },
                   fast ? solutionsFor(batch) : searchEach(batch, strategyTable.at(choice).id));
        if (suggestsRules)
            suggestRules(batch, reply);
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
