#pragma once

#include "core/search/search.h"

namespace lowbit {

/// Everything that arc consistency does on one grid, in order, so that a view can show it. arcs.h
/// explains the algorithm.
struct Propagation {
    struct Arc {
        Cell cell{};
        Cell peer{}; ///< The cell that has only one candidate.
    };
    struct Revision {
        Arc arc{};
        Digit digit{}; ///< The only candidate of the arc's peer.
        DigitSet before{};
        DigitSet after{};
        std::size_t queued = 0; ///< How many arcs have joined the queue when this revision ends.
    };

    Board board{};
    PerCell<DigitSet> start{}; ///< The candidates before the first revision.
    /// Every arc that joins the queue. The first revision takes the first arc, and so on.
    std::vector<Arc> arcs{};
    std::size_t queuedAtStart = 0;
    std::vector<Revision> revisions{};
    std::optional<Cell> emptied{}; ///< The cell that ends with no candidate, if there is one.

    /// Runs arc consistency on the grid of the search, whatever the strategy of that search is.
    static Propagation of(const Search& search);

    /// Returns the candidates after the first `done` revisions.
    PerCell<DigitSet> candidatesAfter(std::size_t done) const;
    PerCell<DigitSet> candidatesAtEnd() const { return candidatesAfter(revisions.size()); }
    /// Returns the arcs that wait in the queue after the first `done` revisions.
    std::span<const Arc> queueAfter(std::size_t done) const;
};

} // namespace lowbit
