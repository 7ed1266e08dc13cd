#include "app/cli/answers.h"
#include "app/cli/pipeline.h"
#include "core/diagnosis/diagnosis.h"
#include "core/logic/logic.h"

namespace lowbit::cli {
namespace {

std::string ratingOf(const Givens& puzzle, SolutionCount solutions) {
    if (!puzzle.board().isClassic())
        return "unrated only the classic 9 by 9 board has ratings";
    const Verdict verdict = verdictOf(puzzle.clues, {.count = solutions});
    if (verdict != Verdict::Unique)
        return std::array{"", "unrated several solutions", "unrated no solution",
                          "unrated clashing clues"}
            .at(static_cast<std::size_t>(verdict));
    const std::optional<Grade> grade = gradeOf(puzzle);
    if (!grade)
        return "unrated already solved";
    std::string line = grade->rating.toString();
    for (const std::string_view word :
         {levelKeywords.at(static_cast<std::size_t>(grade->rating.level())),
          keywordOf(grade->technique)})
        line.append(" ").append(word);
    return line;
}

Status rate(const Arguments& arguments) {
    const auto handler = [](const Batch& batch, Reply& reply) {
        const std::vector<SolutionCount> counts = countsFor(batch, {.limit = 2});
        for (std::size_t index = 0; index < counts.size(); ++index)
            reply.text
                .append(batch.isUnreadable(index) ? "unreadable"
                                                  : ratingOf(batch.givensOf(index), counts[index]))
                .append('\n');
    };
    // One puzzle can take a second, so the batches are small enough to keep every thread busy.
    return runBatches(arguments, {arguments.threads(), 16, Wanted::BareClues}, handler);
}

} // namespace

Command rateCommand() {
    return {"rate", "Print each puzzle's RATING LEVEL TECHNIQUE.", {threadsOption()}, rate};
}

} // namespace lowbit::cli
