#include "core/diagnosis/review.h"

namespace lowbit {

Review reviewOf(const Position& position, const Cancelled& cancelled) {
    const SolveOptions upToTwo{.limit = 2, .cancelled = cancelled};
    const Givens puzzle = position.givens();
    Review review{verdictOf(puzzle.clues, answerOf(puzzle, upToTwo))};
    if (review.puzzleIsBroken())
        return review;

    const Givens entered(position.digits(), position.excluded);
    const SolutionCount left =
        position.brokenRules().empty() ? answerOf(entered, upToTwo).count : 0;
    review.hasOneSolution = left == 1;
    if (left > 0 && !position.hasMarks()) // Then nothing can be wrong.
        return review;
    const PerCell<DigitSet> possible = possibleDigits(left == 0 ? puzzle : entered, cancelled);
    for (const Cell cell : position.board().cells()) {
        if (const auto entry = position.entries[cell]; entry && !possible[cell].contains(*entry))
            review.wrongEntries.insert(cell);
        const DigitSet marks = position.marks[cell];
        if (!marks.empty() && (marks & possible[cell]).empty())
            review.wrongMarks.insert(cell);
        if (!marks.empty() && !(possible[cell] - marks).empty())
            review.incompleteMarks.insert(cell);
    }
    review.deadEnd = left == 0 && review.wrongEntries.empty();
    return review;
}

} // namespace lowbit
