#include "core/diagnosis/other_rules.h"

#include "core/engine/engine.h"

namespace lowbit {

std::optional<Rules> rulesThatMakeUnique(const Grid& clues, const Cancelled& cancelled) {
    if (clues.board().rules() != Rules::Classic)
        return std::nullopt;
    const auto solutionsOf = [&](const Grid& grid) {
        return answerOf(grid, {.limit = 2, .cancelled = cancelled}).count;
    };
    // The other rules are tried first, because most classic puzzles break them at once.
    for (const Rules rules : {Rules::Diagonal, Rules::Windoku})
        if (const std::optional<Board> board = Board::of(clues.board().size(), rules);
            board && solutionsOf(clues.on(*board)) == 1)
            return solutionsOf(clues) > 1 && !cancelled() ? std::optional(rules) : std::nullopt;
    return std::nullopt;
}

} // namespace lowbit
