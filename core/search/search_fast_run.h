#pragma once

// The loop of Search::runTo(). It has the same effect as this loop:
//
//     while (steps() < limit && !finished())
//         advance();
//
// The caller does not look at the grid between these steps, which allows a shortcut. Before a
// guess, the loop copies the grid. When the guess has failed, the loop restores the copy, and does
// not undo the digits one by one. The skipped undos still count as steps.
//
// Only search.cpp includes this header, because the loop must be compiled together with advance().

#include "core/search/dispatch.h"
#include "core/search/search.h"

#include <vector>

namespace lowbit {

template <Strategy strategy, typename GridType>
LOWBIT_FLATTEN void Search::runFast(UndoableMasks<GridType>& grid, StepCount limit) {
    // The shortcut saves time only where a guess is followed by many forced digits, which is true
    // of Mrv and the strategies after it.
    constexpr bool keepsCopies = strategy >= Strategy::Mrv;
    struct Copy {
        // A constructor lets emplace_back() copy the grid only once.
        Copy(std::size_t depthNow, const Masks<GridType>& masksNow)
            : depth(depthNow), masks(masksNow) {}
        std::size_t depth;
        Masks<GridType> masks;
    };
    // The grid before each guess that still has an untried candidate, oldest first.
    std::vector<Copy> copies;

    for (StepCount taken = steps(); taken < limit && !finished();) {
        const Node& node = pending();
        if (node.isExhausted()) {
            // Restore the copy only if all the skipped undos fit within `limit`.
            if (keepsCopies && !copies.empty() && depth_ - copies.back().depth <= limit - taken) {
                taken += depth_ - copies.back().depth;
                depth_ = copies.back().depth;
                grid.masks = copies.back().masks;
                copies.pop_back();
                continue;
            }
        } else if (keepsCopies && node.tried() + 1 < node.count()) {
            copies.emplace_back(depth_, grid.masks);
        }
        advance<strategy>(grid);
        ++taken;
    }
}

} // namespace lowbit
