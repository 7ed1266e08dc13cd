#include "core/search/trial.h"

#include <algorithm>

namespace lowbit {

Trial Trial::run(const Givens& puzzle, Strategy strategy, StepCount limit,
                 const Cancelled& cancelled) {
    constexpr StepCount slice = 1 << 16; // The most steps between two checks of `cancelled`.
    Search search(puzzle, strategy);
    while (!search.finished() && search.placements() < limit && !cancelled())
        search.runTo(search.steps() + std::min(slice, limit - search.placements()));
    // Undos do not count towards the limit, and they may be enough to finish the search.
    while (!search.finished() && search.pending().isExhausted())
        search.step();
    return {puzzle, strategy, search.outcome(), search.placements(), search.undos()};
}

std::string Trial::csvRow() const {
    // The words are in the order of Outcome.
    constexpr std::array outcomes{"limit", "solved", "none", "conflict"};
    return puzzle.toLine() + puzzle.clues.board().rulesSuffix() + ',' +
           std::string(rowOf(strategy).keyword) + ',' +
           outcomes.at(static_cast<std::size_t>(outcome)) + ',' + std::to_string(placements) + ',' +
           std::to_string(undos) + '\n';
}

} // namespace lowbit
