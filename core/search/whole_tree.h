#pragma once

#include "core/search/search.h"

#include <utility>

namespace lowbit {

/// The tree of a small search, with one branch for every placement, forced or not.
struct WholeTree {
    struct Placement {
        Candidate candidate{};
        std::optional<std::size_t> parent{}; ///< The index of the placement that this one follows.
        std::size_t depth = 0;
        std::size_t path = 0; ///< Counts the paths from the root. A first child has its parent's.
        StepCount placedAt = 0;
        StepCount undoneAt = endlessSteps;
        bool isGuess = false;
        bool isDeadEnd = false;
        bool isSolution = false;
    };

    std::vector<Placement> placements{};

    /// The tree of a longer search ends after this many placements.
    static constexpr std::size_t mostPlacements = 100;

    /// The search must not have taken a step.
    static WholeTree of(Search search) {
        WholeTree tree;
        std::vector<std::size_t> open;
        std::size_t path = 0;
        for (bool hasUndone = false;
             !search.finished() && tree.placements.size() < mostPlacements;) {
            const Step step = search.step();
            if (step.kind == Step::Kind::Undo) {
                tree.placements[open.back()].undoneAt = search.steps();
                open.pop_back();
                hasUndone = true;
                continue;
            }
            path += std::exchange(hasUndone, false) ? 1U : 0U;
            tree.placements.push_back({{step.cell, step.digit},
                                       open.empty() ? std::nullopt : std::optional(open.back()),
                                       open.size(),
                                       path,
                                       search.steps(),
                                       endlessSteps,
                                       step.isGuess,
                                       search.atDeadEnd(),
                                       search.atSolution()});
            open.push_back(tree.placements.size() - 1);
        }
        return tree;
    }
};

} // namespace lowbit
