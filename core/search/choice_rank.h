#pragma once

#include "core/board/cancel.h"
#include "core/search/moment.h"

namespace lowbit {

/// How a person's choice compares with all the choices that were possible at the same step. A
/// choice of a cell is compared with the other cells. A choice of a digit is compared with every
/// candidate that could have been tried next.
struct ChoiceRank {
    std::size_t choices = 0; ///< The person's own choice is one of them.
    std::size_t better = 0;  ///< The choices with which the whole search needs fewer placements.
    std::size_t worse = 0;
    /// The median of the placements of the whole search. It is empty if more than half of the
    /// searches were cut off.
    std::optional<StepCount> median{};

    /// All the searches together take at most this many steps.
    static constexpr StepCount mostSteps = 100'000'000;

    /// Runs the search to its end once for each choice. Returns nothing if the search with the
    /// person's choice does not end within its share of `mostSteps`.
    static std::optional<ChoiceRank> of(const Search& before, const Override& choice,
                                        const Cancelled& cancelled = neverCancelled);
};

} // namespace lowbit
