#include "core/library/library.h"

#include "core/diagnosis/review.h"
#include "core/logic/logic.h"

namespace lowbit {
namespace {

/// Returns the reason why a puzzle with this verdict gets no rating and no hint. Returns nothing if
/// the puzzle has exactly one solution.
std::optional<LogicStatus> refusalFor(Verdict verdict) {
    switch (verdict) {
    case Verdict::Conflict:
        return LogicStatus::ClashingClues;
    case Verdict::None:
        return LogicStatus::NoSolution;
    case Verdict::Multiple:
        return LogicStatus::SeveralSolutions;
    case Verdict::Unique:
        break;
    }
    return std::nullopt;
}

} // namespace

RatingResult rate(const Givens& puzzle, const LogicOptions& options) {
    const Answer answer = answerOf(puzzle, {.limit = 2, .cancelled = options.cancelled});
    if (options.cancelled())
        return {LogicStatus::GaveUp};
    if (const auto refusal = refusalFor(verdictOf(puzzle.clues, answer)))
        return {*refusal};
    if (puzzle.clues.blanks().empty())
        return {LogicStatus::AlreadySolved};
    const std::optional<Grade> grade = gradeOf(puzzle, options);
    return {grade ? LogicStatus::Found : LogicStatus::GaveUp, grade};
}

HintResult nextHint(const Position& position, const LogicOptions& options) {
    const Review review = reviewOf(position, options.cancelled);
    if (options.cancelled())
        return {LogicStatus::GaveUp};
    if (const auto refusal = refusalFor(review.verdict))
        return {*refusal};
    if (review.hasMistakes())
        return {.status = LogicStatus::Mistake,
                .mistakes = review.wrongEntries | review.wrongMarks};
    if (position.digits().blanks().empty())
        return {LogicStatus::AlreadySolved};
    if (auto deduction = easiestDeduction(Candidates(position, true), {}, options))
        return {LogicStatus::Found, std::move(deduction)};
    return {LogicStatus::GaveUp};
}

HintResult nextHint(const Givens& puzzle, const LogicOptions& options) {
    return nextHint(Position::startOf(puzzle), options);
}

std::optional<Grid> generate(const Recipe& recipe, const Cancelled& cancelled) {
    if (recipe.technique && (!canGenerate(*recipe.technique) || !levelFitsTechnique(recipe)))
        return std::nullopt;
    return Generator(recipe).next(cancelled);
}

} // namespace lowbit
