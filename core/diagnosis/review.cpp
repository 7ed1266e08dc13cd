#include "core/diagnosis/review.h"

namespace lowbit {

Review reviewOf(const Position& position) {
    Review review{verdictOf(position.clues, solve(position.clues, 2))};
    if (review.puzzleIsBroken())
        return review;

    const Grid digits = position.digits();
    const SolutionCount left = solve(digits, 2).count;
    const PerCell<DigitSet> possible = possibleDigits(left == 0 ? position.clues : digits);
    for (const Cell cell : allCells) {
        if (const auto entry = position.entries[cell]; entry && !possible[cell].contains(*entry))
            review.wrongEntries.insert(cell);
        if (!position.marks[cell].empty() && (position.marks[cell] & possible[cell]).empty())
            review.wrongMarks.insert(cell);
    }
    review.deadEnd = left == 0 && review.wrongEntries.empty();
    review.narrowed = left == 1;
    return review;
}

} // namespace lowbit
