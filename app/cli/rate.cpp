#include "app/cli/pipeline.h"
#include "core/diagnosis/diagnosis.h"
#include "core/logic/logic.h"

namespace lowbit::cli {
namespace {

std::string ratingOf(const Givens& puzzle) {
    if (!puzzle.board().isClassic())
        return "unrated only the classic 9 by 9 board has ratings";
    const Verdict verdict = verdictOf(puzzle.clues, answerOf(puzzle, {2}));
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
    const auto handler = [](const Record& record, Reply& reply) {
        reply.text += ratingOf(record.puzzle.position.givens()) + '\n';
    };
    return runBatches(arguments, {arguments.threads(), 8}, eachRecord(handler));
}

} // namespace

Command rateCommand() {
    return {"rate", "Print each puzzle's RATING LEVEL TECHNIQUE.", {threadsOption()}, rate};
}

} // namespace lowbit::cli
